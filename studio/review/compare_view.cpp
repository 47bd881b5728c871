#include "studio/review/compare_view.h"

#include "core/jobs/review/score_tables.h"
#include "core/jobs/text/review_wording.h"
#include "studio/document/label_overlays.h"
#include "studio/document/project_pictures.h"
#include "studio/review/match_overlay.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

#include <QFileInfo>
#include <QGridLayout>

#include <ranges>

namespace boxwright {
namespace {

/// The label with the prediction that finds it or, failing that, the surest that lies on it.
BoxRef withPrediction(const BoxRef& label, const Breakdown& breakdown) {
    for (const Finding& finding : breakdown.findingsIn(label.image)) {
        if (finding.object == label.object) {
            return finding;
        }
    }
    return label;
}

} // namespace

CompareView::CompareView(Document& document, const RunWatcher& runs, const ReviewSession& session)
    : document_(document),
      runs_(runs),
      session_(session),
      verdict_(plainLabel()),
      table_(new NumberTable(tr("The two runs"), contenderHeadings())),
      list_(plainTable(tr("Objects that only one run finds"), 3, {tr("Image"), tr("Class"), tr("Change")})) {
    other_->setObjectName("compareWith");
    other_->setAccessibleName(tr("Other run"));
    other_->setToolTip(tr("The run to compare this one with"));
    other_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    verdict_->setObjectName("comparison");
    verdict_->setWordWrap(true);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setFrameShape(QFrame::StyledPanel);
    list_->setObjectName("changedObjects");
    QLabel* title = plainLabel(tr("Compare with"));
    title->setBuddy(other_);
    auto* choice = new QHBoxLayout;
    choice->addWidget(title);
    choice->addWidget(other_, 1);
    choice->addStretch(1);

    auto* grid = new QGridLayout(details_);
    grid->setContentsMargins({});
    grid->addWidget(table_, 0, 0, 1, 2);
    for (int column = 0; Side& side : sides_) {
        side = {headingLabel({}), new Canvas};
        letShrink(*side.title);
        grid->addWidget(side.title, 1, column);
        grid->addWidget(side.canvas, 2, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->addWidget(list_, 3, 0, 1, 2);
    grid->setRowStretch(2, 2);
    grid->setRowStretch(3, 1);

    QVBoxLayout* column = panelLayout(this);
    column->addLayout(choice);
    column->addWidget(verdict_);
    column->addWidget(details_, 1);
    column->addStretch();

    connect(&runs, &RunWatcher::changed, this, &CompareView::listRuns);
    connect(&session, &ReviewSession::changed, this, &CompareView::listRuns);
    connect(other_, &QComboBox::activated, this, &CompareView::compareIfStale);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this] { showObject(true); });
    connect(&ProjectPictures::of(document).pictures(), &ImageCache::loaded, this,
            [this] { showObject(false); });
}

void CompareView::showEvent(QShowEvent* /*event*/) {
    listRuns();
    showObject(true);
}

void CompareView::listRuns() {
    if (!isVisible() || other_->view()->isVisible()) {
        return;
    }
    const QVariant chosen = other_->currentData();
    other_->clear();
    for (const RunWatcher::Run& run : runs_.runs()) {
        if (run.canBeReviewed() && run.record.id != session_.options().run &&
            run.record.status != RunStatus::Running) {
            other_->addItem(titleOf(run.record), static_cast<qlonglong>(run.record.id.value));
        }
    }
    other_->setCurrentIndex(std::max(0, other_->findData(chosen)));
    other_->setEnabled(other_->count() > 0);
    compareIfStale();
}

void CompareView::compareIfStale() {
    CompareOptions options{session_.options(), session_.options().run};
    options.run = {other_->currentData().toLongLong()};
    const Source source{
        options, document_.revision(), {weightsOf({options.project, options.run}), session_.weights()}};
    if (std::exchange(source_, source) == source) {
        return;
    }
    comparison_.reset();
    showComparison(options.run ? tr("Comparing…")
                               : tr("There is no other run yet. Train again, or import another detector's "
                                    "predictions from the File menu."));
    if (options.run) {
        task_.start(
            [options](const Task::Context& context) {
                return compare(options, context.stop(), context.onProgress());
            },
            [this](JobResult<Comparison> result) {
                if (result.status == JobStatus::Cancelled) {
                    source_ = {};
                }
                comparison_ = std::move(result.value);
                showComparison(comparison_                          ? describe(*comparison_)
                               : result.status == JobStatus::Failed ? result.error
                                                                    : tr("The comparison was cancelled."));
            });
    }
}

void CompareView::showComparison(const QString& message) {
    verdict_->setText(message);
    details_->setVisible(comparison_.has_value());
    objects_.clear();
    list_->clear();
    if (!comparison_) {
        return;
    }
    table_->setRows({{contenderRow(comparison_->first)}, {contenderRow(comparison_->second)}});
    const LabelledSet& set = comparison_->set;
    const auto list = [&](const std::vector<BoxRef>& refs, const QString& change, MatchKind verdict) {
        constexpr int most = 1000;
        const QIcon icon = swatchIcon(matchColour(verdict));
        for (const BoxRef& ref : refs | std::views::take(most)) {
            const DoneImage& image = set.images[ref.image];
            addRow(*list_,
                   {QFileInfo(image.path).fileName(), set.classes[image.objects[ref.object].classIndex].name,
                    change},
                   icon);
            objects_.push_back(ref);
        }
    };
    list(comparison_->changed.broken, tr("Broken"), MatchKind::FalsePositive);
    list(comparison_->changed.fixed, tr("Fixed"), MatchKind::TruePositive);
    list_->setCurrentItem(list_->topLevelItem(0));
    showObject(true);
}

void CompareView::showObject(bool zoom) {
    if (!comparison_ || !isVisible()) {
        return;
    }
    const int row = list_->currentIndex().row();
    const BoxRef label = row >= 0 && row < std::ssize(objects_) ? objects_[row] : BoxRef();
    const ImageRecord* record = document_.image(comparison_->set.images[label.image].id);
    if (record == nullptr) {
        return;
    }
    for (const auto& [side, contender] :
         std::views::zip(sides_, std::array{&comparison_->first, &comparison_->second})) {
        const Assessment& assessment = contender->assessment;
        MatchOverlay overlay =
            overlayOf(assessment, label.hasBox() ? withPrediction(label, assessment.breakdown()) : label,
                      comparison_->set.classes);
        side.title->setText(titleOf(contender->run));
        showPicture(*side.canvas, document_, *record);
        side.canvas->setBoxes(std::move(overlay.boxes));
        side.canvas->setAreas(std::move(overlay.areas));
        if (zoom) {
            side.canvas->zoomTo(regionAround(label, assessment.images()[label.image], record->size, 2.5));
        }
    }
}

} // namespace boxwright
