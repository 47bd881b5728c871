#include "core/base/error.h"
#include "core/formats/common/box_form.h"
#include "core/formats/common/file_search.h"
#include "core/formats/common/json_file.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/shapes.h"
#include "core/formats/common/text.h"
#include "core/formats/format.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMimeDatabase>

namespace boxwright::formats {
namespace {

/// None when the points are too few for that type.
std::optional<Box> boxOf(const QString& type, const std::vector<double>& points) {
    if (points.size() < 4) {
        return std::nullopt;
    }
    if (type == u"circle") {
        // The centre, and a point on the rim.
        const double diameter = 2 * std::hypot(points[2] - points[0], points[3] - points[1]);
        return Box::fromCentre(points[0], points[1], diameter, diameter);
    }
    const Box box = boundsOf(points);
    if (type == u"mask") {
        // The first and the last pixel that the mask covers.
        return Box{std::floor(box.left), std::floor(box.top), std::floor(box.right) + 1,
                   std::floor(box.bottom) + 1};
    }
    return box;
}

void addShapes(const Json& shapes, LabelRecord& record, DatasetBuilder& builder) {
    // Outlines with one label and one group are the visible parts of one object.
    QHash<std::pair<QString, QString>, std::size_t> groups;
    for (const Json& shape : shapes.items()) {
        const QString type = shape["shape_type"].text();
        const QString label = shape["label"].text();
        if (type == u"point" || type == u"points") {
            builder.reportBoxless(record, 0, type);
            continue;
        }
        const auto box = boxOf(type, shape["points"].points());
        if (!box) {
            builder.reportLost(
                record, 0,
                Formats::tr("A “%1” shape was left out, because its “points” are not two or more "
                            "pairs of numbers.")
                    .arg(label));
            continue;
        }
        const bool outline = type != u"rectangle";
        const std::pair group(label, outline ? shape["group_id"].text() : QString());
        if (const auto part = groups.constFind(group); part != groups.cend()) {
            Box& whole = record.rows[*part].object.box;
            whole = hull(whole, *box);
            continue;
        }
        const Json flags = shape["flags"];
        const Object object{.box = *box,
                            .crowd = flags["crowd"].isTrue(),
                            .difficult = flags["difficult"].orElse(shape["difficult"]).isTrue()};
        const std::size_t position = record.rows.size();
        builder.addRow(record, label, {.object = {object}, .outline = outline});
        if (!group.second.isEmpty() && record.rows.size() > position) {
            groups.insert(group, position);
        }
    }
}

class LabelMeReader {
public:
    LabelMeReader(const Source& source, DatasetBuilder& builder)
        : source_(source),
          builder_(builder),
          index_(source),
          labelStems_(stemsOf(withExtension(source.nearbyFiles, {"json"}))) {}

    void read(const QString& path, const Json& file) {
        if (!file["shapes"].isList()) {
            builder_.report(
                {path, 0, Formats::tr("The file has no list of “shapes”, as LabelMe labels do.")});
            return;
        }
        LabelRecord record{.file = path};
        record.image = imageOf(path, file);
        record.declaredSize = sizeFrom(file["imageWidth"].number(), file["imageHeight"].number());
        addShapes(file["shapes"], record, builder_);
        settleUnits({&record, 1}, builder_);
        builder_.add(std::move(record));
    }

private:
    ImageMatch imageOf(const QString& path, const Json& file) {
        const QString name = withSlashes(file["imagePath"].text());
        const QString literal = QDir::cleanPath(QDir(folderOf(path)).filePath(name));
        if (source_.imageFolder.isEmpty() && QDir::isRelativePath(name) && isImageFile(name) &&
            stemOf(name) == stemOf(path) && QFileInfo(literal).isFile()) {
            return {.found = {literal}, .exact = true};
        }
        ImageMatch match = index_.forNamingLabelFile(path, name, labelStems_);
        // An image that merely has the right name may be another picture; the embedded one never is.
        const bool isCertain = match.found.size() == 1 && (match.exact || !source_.imageFolder.isEmpty());
        if (const std::string_view data = file["imageData"].bytes(); !isCertain && !data.empty()) {
            if (const QString image = unpack(path, data); !image.isEmpty()) {
                return {.found = {image}, .exact = true};
            }
        }
        return match;
    }

    /// The path of the embedded image; empty, and reported, when it is none.
    QString unpack(const QString& path, QByteArrayView base64) {
        const QByteArray bytes = QByteArray::fromBase64(QByteArray(base64));
        // By content, because LabelMe embeds most types as PNG.
        const QString name = stemOf(path) + '.' + QMimeDatabase().mimeTypeForData(bytes).preferredSuffix();
        if (!isImageFile(name)) {
            builder_.report({path, 0, Formats::tr("The file's “imageData” is no image of a known type.")});
            return {};
        }
        const auto save = [&](const QString& folder) {
            QFile image(folder + '/' + name);
            if (!image.open(QIODevice::WriteOnly | QIODevice::NewOnly) ||
                image.write(bytes) != bytes.size() || !image.flush()) {
                throw Failure(
                    Formats::tr("%1 cannot be written: %2").arg(image.fileName(), image.errorString()));
            }
        };
        // Stems may be cut short in the folder's name, and two files may embed one picture.
        QCryptographicHash hash(QCryptographicHash::Sha256);
        hash.addData(name.toUtf8());
        hash.addData(bytes);
        return builder_.unpackFolder().provide(path, hash.result(), save) + '/' + name;
    }

    const Source& source_;
    DatasetBuilder& builder_;
    ImageIndex index_;
    QSet<QString> labelStems_;
};

} // namespace

bool holdsLabelMe(const Source& source) {
    return source.holds(JsonKind::LabelMe);
}

void readLabelMe(Source& source, DatasetBuilder& builder) {
    LabelMeReader reader(source, builder);
    const QStringList files = source.filesOf(JsonKind::LabelMe);
    builder.readClassLists(files);
    for (const QString& path : files) {
        source.throwIfStopped();
        builder.reportIfAny(readJsonFile(path, [&](const Json& file) { reader.read(path, file); }));
    }
    if (source.file.isEmpty()) {
        builder.addNeighbours();
    }
}

} // namespace boxwright::formats
