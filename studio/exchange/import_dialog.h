#pragma once

#include "studio/document/document.h"
#include "studio/exchange/class_map_table.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace boxwright {

/// Shows what an import would do, and lets the user map its classes and settle its conflicts.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Document& document, std::shared_ptr<const ImportSources> sources, QWidget* parent);

    /// Those of the sources, with the user's choices.
    [[nodiscard]] ImportOptions options() const;

private:
    void recount();
    void showPreview(const ImportPreview& preview);
    void updateButton();

    Document& document_;
    std::shared_ptr<const ImportSources> sources_;
    /// In the lane of the import itself, which therefore never finds a count still reading the sources.
    Task counting_{Lane::Files};
    bool changesSomething_ = false;

    QLabel* headline_;
    QLabel* details_;
    QTabWidget* tabs_ = new QTabWidget;
    ClassMapTable* classes_;
    QPlainTextEdit* conflicts_;
    QPlainTextEdit* problems_;
    QCheckBox* confirmEmpty_ = new QCheckBox;
    QCheckBox* asSuggestions_ = new QCheckBox(tr("As suggestions, to accept one by one"));
    QCheckBox* replace_ = new QCheckBox;
    QPushButton* import_;
};

} // namespace boxwright
