#include "studio/train/pinned_panel.h"

#include "studio/window/page_layout.h"
#include "widgets/theme/controls.h"

#include <ranges>

namespace boxwright {

PinnedPanel::PinnedPanel(Document& document) : document_(document), caption_(hintLabel()) {
    slider_->setObjectName("epochSlider");
    slider_->setAccessibleName(tr("Epoch"));
    slider_->setToolTip(tr("Go back through the epochs"));
    QVBoxLayout* column = panelLayout(this);
    column->addWidget(headingLabel(tr("What it sees")));
    column->addWidget(caption_);
    column->addWidget(slider_);
    for (ImageTile*& tile : tiles_) {
        tile = new ImageTile;
        column->addWidget(tile, 1);
    }
    connect(slider_, &QSlider::valueChanged, this, &PinnedPanel::showCheckup);
    connect(&pictures_, &ImageCache::loaded, this, &PinnedPanel::showCheckup);
    reset({}, {});
}

void PinnedPanel::reset(std::vector<ClassRecord> classes, ReadPreviews readPreviews) {
    classes_ = std::move(classes);
    readPreviews_ = std::move(readPreviews);
    checkups_.clear();
    slider_->setRange(0, 0);
    showCheckup();
}

void PinnedPanel::append(const std::vector<Checkup>& checkups) {
    const bool following = slider_->value() == slider_->maximum() && !slider_->isSliderDown();
    checkups_.insert(checkups_.end(), checkups.begin(), checkups.end());
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(std::max(0, static_cast<int>(checkups_.size()) - 1));
    if (following) {
        slider_->setValue(slider_->maximum());
    }
    showCheckup();
}

void PinnedPanel::showCheckup() {
    slider_->setEnabled(checkups_.size() > 1);
    Predictions previews;
    if (checkups_.empty()) {
        caption_->setText(tr("Predictions appear here after the first epoch."));
    } else {
        const Checkup& checkup = checkups_[slider_->value()];
        caption_->setText(tr("Epoch %1. Faint boxes are unsure.").arg(checkup.epoch, 0, 'f', 0));
        previews = readPreviews_(checkup.step);
    }
    std::erase_if(previews,
                  [this](const auto& preview) { return document_.image(preview.first) == nullptr; });

    auto preview = previews.begin();
    for (ImageTile* tile : tiles_) {
        if (preview == previews.end()) {
            tile->setImage({}, {});
            tile->setBoxes({});
            continue;
        }
        const ImageRecord& image = *document_.image(preview->first);
        std::vector<OverlayBox> boxes;
        for (const auto& [box, classIndex, score] : preview->second | std::views::reverse) {
            if (std::cmp_less(classIndex, classes_.size())) {
                boxes.push_back({.box = box,
                                 .colour = Document::classColour(classes_[classIndex].id),
                                 .opacity = std::min(1.0, 0.1 + 2 * score)});
            }
        }
        tile->setImage(pictures_.picture(image).pixels, image.size);
        tile->setBoxes(std::move(boxes));
        ++preview;
    }
}

} // namespace boxwright
