#pragma once

#include "studio/document/project_pictures.h"
#include "studio/images/image_list_model.h"

namespace boxwright {

/// The boxes that pass the filter, in the listed images, each as a crop.
class ObjectListModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Item {
        ImageId image;
        LabelId label;
    };

    ObjectListModel(Document& document, const ImageListModel& images, QObject* parent = nullptr);

    /// It may have a million rows, so it is empty and costs nothing until it is made active.
    void setActive(bool active);
    [[nodiscard]] Item itemAt(int row) const { return items_.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    /// In place of `dataChanged`, which a view would follow through every row.
    void cropLoaded();

private:
    void list();

    Document& document_;
    const ImageListModel& images_;
    bool active_ = false;
    std::vector<Item> items_;
    mutable ImageCache crops_{192, 48, ProjectPictures::of(document_).levels()};
};

} // namespace boxwright
