#include "studio/images/summary_panel.h"

#include "core/jobs/run_models.h"
#include "studio/images/levels_panel.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"
#include "widgets/theme/theme.h"

namespace boxwright {
namespace {

/// The rows of the table.
constexpr std::array<std::optional<Split>, 4> places{Split::Train, Split::Val, Split::Test, std::nullopt};

/// For judging boxes before there is a model.
constexpr Size defaultInput{640, 640};

} // namespace

SummaryPanel::SummaryPanel(Document& document, ImageListModel& images, const RunWatcher& runs)
    : document_(document),
      images_(images),
      runs_(runs),
      splits_(new NumberTable(tr("Splits"), {tr("Split"), tr("Done"), tr("Images")})),
      list_(new NumberTable(tr("Warnings"), QStringList(2))),
      advice_(hintLabel()) {
    list_->setObjectName("warnings");
    letShrink(*advice_);
    QVBoxLayout* column = panelLayout(this);
    column->addWidget(headingLabel(tr("Images")));
    column->addWidget(splits_);
    column->addSpacing(4);
    column->addWidget(headingLabel(tr("Warnings")));
    column->addWidget(list_);
    column->addWidget(advice_);
    column->addWidget(new LevelsPanel(document));
    column->addStretch();

    connect(splits_, &NumberTable::rowChosen, this, [this](int row) {
        images_.setFilter({.split = std::optional<std::optional<Split>>(std::in_place, places.at(row))});
    });
    connect(list_, &NumberTable::rowChosen, this, [this](int row) {
        images_.setOrder({});
        images_.setFilter(
            {.shortlist = ImageFilter::Shortlist{warnings_.at(row).title, warnings_.at(row).images}});
        Q_EMIT imagesSingledOut();
    });
    connect(&images, &ImageListModel::choiceChanged, this, &SummaryPanel::showAdvice);
    connect(&document, &Document::changed, this, &SummaryPanel::refresh);
    connect(&document, &Document::groupsChanged, this, &SummaryPanel::refresh);
}

void SummaryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SummaryPanel::refresh() {
    if (!isVisible() || document_.isBusy()) {
        return;
    }
    std::map<std::optional<Split>, std::pair<int, int>> counts;
    for (int position = 0; position < document_.catalogue().count(); ++position) {
        auto& [done, all] = counts[document_.splits().of(position)];
        done += document_.images()[position].state == ImageState::Done ? 1 : 0;
        ++all;
    }
    QList<NumberTable::Row> rows;
    for (const std::optional<Split> place : places) {
        rows.append({{describe(place), locale().toString(counts[place].first),
                      locale().toString(counts[place].second)}});
    }
    splits_->setRows(rows);

    const QString model = runs_.current() ? RunFiles(document_.folder(), runs_.current()).model() : QString();
    checking_.start(
        [catalogue = document_.snapshot(), model](const Task::Context&) {
            const JobResult<Size> input = runJob([&] {
                const ModelSpec spec = specOf(model);
                return spec.fullInput.value_or(spec.input);
            });
            return findWarnings(*catalogue, input.value.value_or(defaultInput));
        },
        [this](JobResult<std::vector<DataWarning>> found) {
            warnings_ = std::move(found.value).value_or(std::vector<DataWarning>());
            showWarnings();
        });
}

void SummaryPanel::showWarnings() {
    QList<NumberTable::Row> rows;
    for (const DataWarning& warning : warnings_) {
        rows.append({{warning.title, locale().toString(warning.images.size())},
                     warning.advice,
                     themedIcon(warning.kind < DataWarning::Kind::Copies ? "warning" : "info")});
    }
    list_->clear();
    list_->setRows(rows);
    list_->setVisible(!rows.isEmpty());
    showAdvice();
}

void SummaryPanel::showAdvice() {
    const std::optional<ImageFilter::Shortlist>& shortlist = images_.filter().shortlist;
    const auto followed =
        std::ranges::find(warnings_, shortlist ? shortlist->title : QString(), &DataWarning::title);
    advice_->setText(followed != warnings_.end() ? followed->advice
                     : warnings_.empty()         ? tr("None.")
                                                 : tr("Click one to see its images."));
}

} // namespace boxwright
