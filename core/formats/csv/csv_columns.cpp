#include "core/formats/csv/csv_columns.h"

#include "core/formats/common/file_search.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"

#include <QRegularExpression>

namespace boxwright::formats {
namespace {

/// Hands out each column once. Spellings are tried in order, so the most specific come first.
class Header {
public:
    explicit Header(const QStringList& cells) {
        static const QRegularExpression decoration(R"(\([^()]*\)|\[[^\[\]]*\]|[^a-z0-9])");
        for (const QString& cell : cells) {
            names_ << cell.toLower().remove(decoration).replace("centre", "center");
        }
    }

    qsizetype takeOne(const QStringList& spellings) {
        const std::vector<qsizetype> columns = takeGroup(spellings);
        return columns.empty() ? CsvColumns::none : columns.front();
    }

    /// The columns of the first group, such as "x y", that is complete with one of the prefixes.
    std::vector<qsizetype> takeGroup(const QStringList& groups, const QStringList& prefixes = {{}}) {
        for (const QString& prefix : prefixes) {
            for (const QString& group : groups) {
                std::vector<qsizetype> columns;
                for (const QString& name : group.split(' ')) {
                    columns.push_back(names_.indexOf(prefix + name));
                }
                if (!std::ranges::contains(columns, CsvColumns::none)) {
                    for (const qsizetype column : columns) {
                        names_[column].clear();
                    }
                    return columns;
                }
            }
        }
        return {};
    }

private:
    QStringList names_;
};

bool takeBox(Header& header, CsvColumns& columns) {
    const QStringList prefixes{"bbox", "box", "bndbox", QString()};
    const auto take = [&](BoxForm form, const QStringList& groups, Certainty certainty = Certainty::Named) {
        columns.form = form;
        columns.certainty = certainty;
        columns.box = header.takeGroup(groups, prefixes);
        return !columns.box.empty();
    };
    if (take(BoxForm::Corners, {"x1 y1 x2 y2 x3 y3 x4 y4", "x0 y0 x1 y1 x2 y2 x3 y3"}) ||
        take(BoxForm::Corners, {"xmin ymin xmax ymax", "x0 y0 x1 y1", "x1 y1 x2 y2", "left top right bottom",
                                "xtl ytl xbr ybr", "minx miny maxx maxy", "xyxy"}) ||
        take(BoxForm::CornerAndSize, {"xywh"}) || take(BoxForm::CentreAndSize, {"cxcywh"})) {
        return true;
    }
    if (take(BoxForm::CentreAndSize, {"xcenter ycenter", "centerx centery", "cx cy", "xc yc"}) ||
        take(BoxForm::CornerAndSize, {"xmin ymin", "x1 y1", "x0 y0", "left top", "xtl ytl"}) ||
        take(BoxForm::CornerAndSize, {"x y"}, Certainty::Usual)) {
        const std::vector<qsizetype> size = header.takeGroup({"w h", "width height"}, prefixes);
        columns.box.insert(columns.box.end(), size.begin(), size.end());
        return !size.empty();
    }
    return take(BoxForm::Corners, {"bbox", "box", "boundingbox"}, Certainty::Unknown);
}

bool isNumber(QString cell) {
    return parseNumber(cell.replace(',', '.')).has_value();
}

} // namespace

std::optional<CsvColumns> columnsFromHeader(const QStringList& cells) {
    Header header(cells);
    CsvColumns columns{.count = cells.size()};
    columns.image = header.takeOne({"filepath", "imagepath", "imgpath", "filename", "imagefilename",
                                    "imagename", "imgname", "imagefile", "image", "img", "file", "path",
                                    "imageid", "imgid", "frame", "name", "id"});
    if (columns.image == CsvColumns::none || !takeBox(header, columns)) {
        return std::nullopt;
    }
    columns.label = header.takeOne({"classname", "labelname", "categoryname", "class", "label", "category",
                                    "classes", "labels", "celltype", "species", "object", "name", "type",
                                    "classid", "categoryid", "labelid", "cls"});
    if (const auto size = header.takeGroup({"width height", "w h"}, {"image", "img", QString()});
        !size.empty()) {
        columns.imageWidth = size[0];
        columns.imageHeight = size[1];
    }
    columns.angle = header.takeOne({"angle", "rotation"});
    columns.split = header.takeOne({"split", "subset", "set"});
    columns.crowd = header.takeOne({"crowd", "iscrowd", "isgroupof", "ignore"});
    columns.difficult = header.takeOne({"difficult"});
    return columns;
}

std::optional<CsvColumns> columnsFromValues(QStringList cells) {
    // Some tools end each row with a separator.
    while (!cells.isEmpty() && cells.last().isEmpty()) {
        cells.removeLast();
    }
    constexpr qsizetype mostCells = 8;
    if (cells.isEmpty() || cells.size() > mostCells || !isImageFile(cells[0])) {
        return std::nullopt;
    }
    // "n" for a number, and "c" for the class.
    QString pattern;
    for (const QString& cell : cells.mid(1)) {
        pattern += isNumber(cell) ? 'n' : 'c';
    }
    static const QStringList layouts{"nnnn", "cnnnn", "nnnnc", "nnnncnn", "nncnnnn"};
    if (!layouts.contains(pattern)) {
        return std::nullopt;
    }
    const qsizetype box = pattern.indexOf(u"nnnn") + 1;
    CsvColumns columns{.count = cells.size(), .image = 0, .box = {box, box + 1, box + 2, box + 3}};
    if (pattern.contains('c')) {
        columns.label = pattern.indexOf('c') + 1;
    }
    if (cells.size() == mostCells) {
        columns.imageWidth = box == 1 ? columns.label + 1 : 1;
        columns.imageHeight = columns.imageWidth + 1;
    }
    return columns;
}

} // namespace boxwright::formats
