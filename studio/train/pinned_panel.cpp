#include "studio/train/pinned_panel.h"

#include "core/base/tiling.h"
#include "core/jobs/run_models.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <ranges>

namespace boxwright {

PinnedPanel::PinnedPanel(Document& document, InsideView& inside)
    : document_(document), inside_(inside), caption_(hintLabel()) {
    slider_->setObjectName("epochSlider");
    slider_->setAccessibleName(tr("Epoch"));
    slider_->setToolTip(tr("Go back through the epochs"));
    QVBoxLayout* column = panelLayout(this);
    column->addWidget(headingLabel(tr("What it sees")));
    column->addWidget(caption_);
    column->addWidget(slider_);
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        ImageTile* tile = tiles_[index] = new ImageTile;
        tile->setToolTip(tr("Look inside the model on this image"));
        column->addWidget(tile, 1);
        connect(tile, &ImageTile::clicked, this, [this, index] {
            chosen_ = index;
            insidesStep_ = 0;
            Q_EMIT imageClicked();
            showValidation();
        });
    }
    connect(slider_, &QSlider::valueChanged, this, &PinnedPanel::showValidation);
    connect(&pictures_, &ImageCache::loaded, this, &PinnedPanel::showValidation);
    connect(&inside, &InsideView::layersChanged, this, &PinnedPanel::showInsides, Qt::QueuedConnection);
    showValidation();
}

void PinnedPanel::reset(std::vector<ClassRecord> classes, const RunFiles& files) {
    classes_ = std::move(classes);
    modelFile_ = files.model();
    store_ = nullptr;
    validations_.clear();
    insides_.clear();
    insidesStep_ = 0;
    seenParts_.clear();
    seenStep_ = 0;
    slider_->setRange(0, 0);
    showValidation();
}

void PinnedPanel::append(const std::vector<ValidationPoint>& validations, const RunStore& store) {
    store_ = &store;
    const bool following = slider_->value() == slider_->maximum() && !slider_->isSliderDown();
    validations_.insert(validations_.end(), validations.begin(), validations.end());
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(std::max(0, static_cast<int>(validations_.size()) - 1));
    if (following) {
        slider_->setValue(slider_->maximum());
    }
    showValidation();
}

void PinnedPanel::showValidation() {
    slider_->setEnabled(validations_.size() > 1);
    for (ImageTile* tile : tiles_) {
        tile->setImage({}, {});
        tile->setBoxes({});
    }
    if (validations_.empty()) {
        caption_->setText(tr("Predictions appear here after the first epoch."));
        inside_.showMessage(caption_->text());
        return;
    }
    const ValidationPoint& validation = validations_[slider_->value()];
    const std::optional<QString> failure = attempt([&] {
        if (const std::int64_t step = store_->inspectedStep(validation.step);
            std::exchange(seenStep_, step) != step) {
            for (const auto& [image, inspection] : store_->inspections(step)) {
                seenParts_[image] = inspection.input;
            }
        }
        inside_.isVisible() ? readInsides(validation) : showPreviews(validation);
    });
    if (failure) {
        caption_->setText(*failure);
    }
}

void PinnedPanel::showPreviews(const ValidationPoint& validation) {
    caption_->setText(tr("Epoch %1. Faint boxes are unsure.").arg(decimals(validation.epoch, 0)));
    const Predictions previews = store_->previews(validation.step);
    for (const auto& [tile, preview] : std::views::zip(tiles_, previews)) {
        std::vector<OverlayBox> boxes;
        for (const auto& [box, classIndex, score] : preview.second | std::views::reverse) {
            boxes.push_back({.box = box,
                             .colour = colourOf(classes_.at(classIndex)),
                             .opacity = std::min(1.0, 0.1 + 2 * score)});
        }
        showTile(*tile, preview.first, std::move(boxes));
    }
}

void PinnedPanel::readInsides(const ValidationPoint& validation) {
    const std::int64_t step = store_->inspectedStep(validation.step);
    const auto kept = std::ranges::find(validations_, step, &ValidationPoint::step);
    caption_->setText(
        tr("Epoch %1.").arg(decimals((kept == validations_.end() ? validation : *kept).epoch, 0)));
    if (step != insidesStep_) {
        // The model's file follows its first validation by a moment.
        const NmsOptions nms = runJob([&] { return specOf(modelFile_).nms; }).value.value_or(NmsOptions());
        insides_.clear();
        for (auto& [image, inspection] : store_->inspections(step)) {
            insides_.push_back({image, classes_, nms, std::move(inspection)});
        }
        insidesStep_ = step;
        if (!insides_.empty()) {
            inside_.showInsides(insides_[std::min(chosen_, insides_.size() - 1)]);
        }
    }
    showInsides();
}

void PinnedPanel::showInsides() {
    if (!inside_.isVisible()) {
        return;
    }
    const InsideLayers layers = inside_.layers();
    for (const auto& [tile, insides] : std::views::zip(tiles_, insides_)) {
        const std::vector<Survivor> survivors =
            traceSuppression(insides.inspection.proposals, inside_.nmsFor(insides));
        showTile(*tile, insides.image, boxOverlayOf(insides, survivors, layers),
                 gridOverlayOf(insides, layers));
    }
}

void PinnedPanel::showTile(ImageTile& tile, ImageId image, std::vector<OverlayBox> boxes, OverlayGrid grid) {
    const ImageRecord* record = document_.image(image);
    if (record == nullptr) {
        return;
    }
    const Box whole = Box::covering(record->size);
    const Box seen = seenParts_.contains(image) ? intersection(seenParts_.at(image), whole) : whole;
    const Tile part{qRound(seen.left), qRound(seen.top), {qRound(seen.width()), qRound(seen.height())}};
    for (OverlayBox& box : boxes) {
        box.box = part.tileFromImage(box.box);
    }
    grid.frame = part.tileFromImage(grid.frame);
    tile.setImage(pictures_.crop(*record, part.box()).picture.pixels(), part.size);
    tile.setBoxes(std::move(boxes));
    tile.setGrid(std::move(grid));
}

} // namespace boxwright
