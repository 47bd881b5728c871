#pragma once

#include "studio/document/document.h"

#include <QAbstractListModel>

namespace boxwright {

/// What is unset lets every image through.
struct ImageFilter {
    std::optional<ImageState> state;
    std::optional<Split> split;
    ClassId classId;
    /// Part of the path, in any case.
    QString text;

    bool operator==(const ImageFilter&) const = default;
};

/// The images being worked through, on the Images and Label pages. A small edit never takes an image out of
/// the list, so that it does not vanish while it is being labelled.
class ImageListModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit ImageListModel(Document& document, QObject* parent = nullptr);

    void setFilter(const ImageFilter& filter);

    [[nodiscard]] ImageId imageAt(int row) const { return ids_.at(row); }
    /// Invalid when the image is not listed.
    [[nodiscard]] QModelIndex indexOf(ImageId id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void refilter();
    void refresh(ImageId id);

    Document& document_;
    ImageFilter filter_;
    /// In order of id.
    std::vector<ImageId> ids_;
};

} // namespace boxwright
