#include "studio/window/restore_dialog.h"

#include "widgets/controls/page_layout.h"
#include "widgets/theme/controls.h"

#include <QDialogButtonBox>

namespace boxwright {

RestoreDialog::RestoreDialog(const QString& projectFolder, const QString& reason, QWidget* parent)
    : QDialog(parent),
      backups_(listBackups(projectFolder)),
      list_(plainTable(tr("Backups"), 4, {tr("Made"), tr("Images"), tr("Boxes"), tr("Runs")})) {
    setWindowTitle(tr("Restore a backup"));
    for (const Backup& backup : backups_) {
        const QString time = locale().toString(backup.time.toLocalTime(), QLocale::ShortFormat);
        addRow(*list_,
               {backup.isKept ? tr("%1, before an update or a restore").arg(time) : time, {}, {}, {}});
    }
    list_->setObjectName("backups");
    list_->setCurrentItem(list_->topLevelItem(0));
    QPushButton* restore = primaryButton(tr("Restore"));
    restore->setObjectName("restore");
    const auto updateButton = [this, restore] {
        restore->setEnabled(list_->currentItem() != nullptr && !list_->currentItem()->isDisabled());
    };
    connect(list_, &QTreeWidget::currentItemChanged, this, updateButton);
    updateButton();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(restore, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QVBoxLayout* column = panelLayout(this);
    if (!reason.isEmpty()) {
        QLabel* why = headingLabel(reason);
        why->setWordWrap(true);
        column->addWidget(why);
    }
    column->addWidget(hintLabel(
        backups_.empty()
            ? tr("There is no backup yet. One is made after the first import and each run, and every ten "
                 "minutes while the project changes.")
            : tr("Images, labels and classes go back to how they were, and trained models stay. What the "
                 "project holds now is kept among the backups.")));
    column->addWidget(list_, 1);
    column->addWidget(buttons);
    resize(600, 420);

    counting_.start(
        [backups = backups_](const Task::Context& context) {
            std::vector<std::optional<BackupContents>> contents;
            for (const Backup& backup : backups) {
                throwIfStopped(context.stop());
                contents.push_back(runJob([&] { return contentsOf(backup); }).value);
            }
            return contents;
        },
        [this, updateButton](const auto& counted) {
            for (int index = 0; counted.value && index < list_->topLevelItemCount(); ++index) {
                QTreeWidgetItem& row = *list_->topLevelItem(index);
                if (const std::optional<BackupContents>& contents = counted.value->at(index)) {
                    for (int cell = 1;
                         const int count : {contents->images, contents->boxes, contents->runs}) {
                        row.setText(cell++, locale().toString(count));
                    }
                } else {
                    row.setText(1, tr("damaged"));
                    row.setDisabled(true);
                }
            }
            updateButton();
        });
}

const Backup& RestoreDialog::chosen() const {
    return backups_.at(list_->currentIndex().row());
}

} // namespace boxwright
