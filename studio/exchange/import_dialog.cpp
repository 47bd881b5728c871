#include "studio/exchange/import_dialog.h"

#include "core/formats/registry.h"
#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QDialogButtonBox>
#include <QDir>

#include <ranges>

namespace boxwright {
namespace {

enum Tab { Classes, Conflicts, Problems };

constexpr int mostLines = 1000;

QPlainTextEdit* lineList(const QString& accessibleName) {
    auto* list = new QPlainTextEdit;
    list->setAccessibleName(accessibleName);
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    return list;
}

template <class Items, class Describe>
void showLines(QPlainTextEdit& list, const Items& items, const Describe& describe) {
    auto lines =
        std::ranges::to<QStringList>(items | std::views::take(mostLines) | std::views::transform(describe));
    if (const int more = static_cast<int>(items.size()) - mostLines; more > 0) {
        lines << ImportDialog::tr("…and %L1 more.").arg(more);
    }
    list.setPlainText(lines.join('\n'));
}

} // namespace

ImportDialog::ImportDialog(Document& document, std::shared_ptr<const ImportSources> sources, QWidget* parent)
    : QDialog(parent),
      document_(document),
      sources_(std::move(sources)),
      headline_(titleLabel(tr("Counting…"))),
      details_(hintLabel()),
      classes_(new ClassMapTable(document.classes(), ClassMapTable::Source::LabelFiles)),
      conflicts_(lineList(tr("Conflicts"))),
      problems_(lineList(tr("Problems"))),
      import_(primaryButton(tr("Import"), "import")) {
    setWindowTitle(tr("Import"));
    headline_->setObjectName("importHeadline");
    headline_->setWordWrap(true);
    replace_->setObjectName("replaceLabels");
    replace_->setToolTip(
        tr("Otherwise these images keep the labels that they have. The import can be undone."));
    replace_->hide();
    confirmEmpty_->setObjectName("confirmEmpty");
    confirmEmpty_->setToolTip(tr("They then train and score as background. Otherwise they stay unlabelled."));
    confirmEmpty_->hide();
    asSuggestions_->setObjectName("asSuggestions");
    asSuggestions_->setToolTip(tr("The boxes arrive dashed, and no image is marked done"));
    asSuggestions_->setChecked(sources_->options.asSuggestions.has_value());
    asSuggestions_->setEnabled(!sources_->options.asSuggestions && sources_->projects.isEmpty());
    details_->setObjectName("importDetails");
    import_->setObjectName("confirmImport");
    for (QWidget* page : std::initializer_list<QWidget*>{classes_, conflicts_, problems_}) {
        tabs_->addTab(page, page->accessibleName());
    }
    tabs_->setDocumentMode(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(import_, QDialogButtonBox::AcceptRole);

    QVBoxLayout* column = panelLayout(this);
    column->addWidget(headline_);
    column->addWidget(details_);
    column->addWidget(tabs_, 1);
    column->addWidget(asSuggestions_);
    column->addWidget(confirmEmpty_);
    column->addWidget(replace_);
    column->addWidget(buttons);
    resize(680, 520);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(classes_, &ClassMapTable::changed, this, &ImportDialog::recount);
    connect(confirmEmpty_, &QCheckBox::toggled, this, &ImportDialog::recount);
    connect(asSuggestions_, &QCheckBox::toggled, confirmEmpty_, &QWidget::setDisabled);
    connect(asSuggestions_, &QCheckBox::toggled, this, &ImportDialog::recount);
    connect(replace_, &QCheckBox::toggled, this, &ImportDialog::recount);
    connect(&document, &Document::changed, this, &ImportDialog::updateButton);
    connect(&counting_, &Task::runningChanged, this, &ImportDialog::updateButton);
    recount();
}

ImportOptions ImportDialog::options() const {
    ImportOptions options = sources_->options;
    options.classNames.insert(classes_->classNames());
    options.confirmsEmpty = confirmEmpty_->isChecked();
    options.replaces = replace_->isChecked();
    if (asSuggestions_->isChecked()) {
        options.asSuggestions = StoredSuggestion::Origin::Imported;
    }
    return options;
}

void ImportDialog::recount() {
    counting_.start(
        [sources = sources_, options = options()](const Task::Context& context) {
            return previewImport(Project::open(options.project), *sources, options, context.stop());
        },
        [this](const JobResult<ImportPreview>& counted) {
            if (counted.value) {
                showPreview(*counted.value);
                return;
            }
            changesSomething_ = false;
            headline_->setText(tr("These labels cannot be imported"));
            details_->setText(counted.error);
            updateButton();
        });
}

void ImportDialog::showPreview(const ImportPreview& preview) {
    const int conflicts = static_cast<int>(preview.conflicts.size());
    std::vector<Problem> notes = preview.problems;
    const QString outlines =
        tr("%Ln polygon(s) or other shape(s) will give only a bounding box.", nullptr, preview.outlines);
    if (preview.outlines > 0) {
        notes.insert(notes.begin(), {.message = outlines});
    }
    const int problems = static_cast<int>(notes.size());
    const bool hasMore = !sources_->videos.isEmpty() || !sources_->projects.isEmpty();
    changesSomething_ = preview.images + preview.relinked + preview.suggestions > 0 || hasMore;
    headline_->setText(preview.suggestions > 0 ? tr("Import %Ln suggestion(s)", nullptr, preview.suggestions)
                       : preview.images > 0
                           ? tr("Import %1").arg(imagesAndBoxes(preview.images, preview.boxes))
                           : tr("These labels add nothing"));
    const auto formats = std::ranges::to<QStringList>(preview.formats | std::views::transform(titleOfFormat));
    QStringList sentences{tr("Format: %1.").arg(formats.join(", "))};
    sentences << describe(preview.counts);
    if (preview.known > 0) {
        sentences << tr("%Ln image(s) in the project will stay unchanged.", nullptr, preview.known);
    }
    if (preview.relinked > 0) {
        sentences << tr("%Ln missing file(s) will be taken from here.", nullptr, preview.relinked);
    }
    if (preview.outlines > 0) {
        sentences << outlines;
    }
    if (hasMore) {
        sentences << tr("Videos and other projects come on top of this.");
    }
    details_->setText(sentences.join(' '));

    if (classes_->topLevelItemCount() == 0) {
        classes_->fill(preview.classes, sources_->options.classNames);
    }
    showLines(*conflicts_, preview.conflicts, &QDir::toNativeSeparators);
    showLines(*problems_, notes, qOverload<const Problem&>(describe));
    tabs_->setTabText(Classes, tr("Classes (%L1)").arg(preview.classes.size()));
    tabs_->setTabText(Conflicts, tr("Conflicts (%L1)").arg(conflicts));
    tabs_->setTabText(Problems, tr("Problems (%L1)").arg(problems));
    tabs_->setTabEnabled(Conflicts, conflicts > 0);
    tabs_->setTabEnabled(Problems, problems > 0);
    // Once it is checked there are none left to count.
    if (const int presumed = preview.counts.presumedEmpty; presumed > 0) {
        confirmEmpty_->setText(tr("Take the %Ln image(s) without a label file as empty", nullptr, presumed));
        confirmEmpty_->show();
    }
    replace_->setText(tr("Replace the project's own labels on %Ln image(s) in conflict", nullptr, conflicts));
    replace_->setVisible(conflicts > 0);
    updateButton();
}

void ImportDialog::updateButton() {
    import_->setEnabled(changesSomething_ && !counting_.isRunning() && document_.canEdit());
}

} // namespace boxwright
