#include "core/formats/label_studio/label_studio_images.h"

#include "core/formats/common/file_search.h"
#include "core/formats/common/layout.h"
#include "core/formats/common/numbers.h"
#include "core/formats/common/text.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace boxwright::formats {
namespace {

/// The path in an address such as "/data/local-files/?d=a%20b.jpg" or "s3://bucket/a.jpg?signature".
QString pathOf(const QString& address) {
    if (address.contains(u"/local-files") && address.contains('?')) {
        return QUrlQuery(address.section('?', 1)).queryItemValue("d", QUrl::FullyDecoded);
    }
    if (address.contains(u"://")) {
        return QUrl::fromPercentEncoding(address.section("://", 1).section('?', 0, 0).toUtf8());
    }
    return address;
}

bool namesImage(const QString& address) {
    return isImageFile(pathOf(address));
}

/// An item of a list is an address, or an object that holds one.
QString addressIn(const Json& item) {
    for (const auto& [key, value] : item.fields()) {
        if (namesImage(value.text())) {
            return value.text();
        }
    }
    return namesImage(item.text()) ? item.text() : QString();
}

} // namespace

TaskImages::TaskImages(const Json& data) {
    static const QStringList usualKeys{"image", "img", "image_url", "ocr"};
    for (const auto& [name, value] : data.fields()) {
        const QString key = QString::fromUtf8(name);
        const QString text = value.text();
        if (namesImage(text) || (usualKeys.contains(key) && !text.isEmpty())) {
            byKey_.insert(key, addresses_.size());
            addresses_ << text;
        }
        for (const Json& item : value.items()) {
            if (const QString address = addressIn(item); !address.isEmpty()) {
                listed_.push_back(addresses_.size());
                addresses_ << address;
            }
        }
    }
    const auto usual =
        std::ranges::find_if(usualKeys, [&](const QString& key) { return byKey_.contains(key); });
    if (usual != usualKeys.end()) {
        shown_ = {byKey_[*usual]};
    } else {
        shown_ = addresses_.size() == 1 ? std::vector<qsizetype>{0} : listed_;
    }
}

std::optional<qsizetype> TaskImages::of(const Json& result) const {
    if (size() == 1) {
        return 0;
    }
    const QString tag = result["to_name"].text();
    // A gallery counts in "item_index", and a Repeater in the name of its tag, as in "page_2".
    auto place = result["item_index"].number();
    if (!place && byKey_.contains(tag)) {
        return byKey_[tag];
    }
    if (!place && tag.contains('_')) {
        place = parseNumber(tag.section('_', -1));
    }
    if (place >= 0 && place < static_cast<double>(listed_.size())) {
        return listed_[static_cast<std::size_t>(*place)];
    }
    return shown_.size() == 1 ? std::optional(shown_.front()) : std::nullopt;
}

ImageMatch TaskImages::find(qsizetype image, const ImageIndex& index, const QString& labelFile,
                            std::optional<Split> split) const {
    const QString path = pathOf(addresses_[image]);
    ImageMatch match = index.named(path, labelFile, split);
    if (!match.found.isEmpty()) {
        return match;
    }
    // An upload gets eight hex digits in front of its name, and "_" for each space.
    static const QRegularExpression uploadPrefix("^[0-9a-f]{8}-");
    const QString decoded = QUrl::fromPercentEncoding(withSlashes(path).toUtf8());
    QStringList others{decoded};
    if (QString name = nameOf(decoded); name.contains(uploadPrefix)) {
        others << name.remove(uploadPrefix);
        others << name.replace('_', ' ');
    }
    for (const QString& other : std::as_const(others)) {
        if (ImageMatch renamed = other != path ? index.named(other, labelFile, split) : ImageMatch();
            !renamed.found.isEmpty()) {
            return renamed;
        }
    }
    return match;
}

} // namespace boxwright::formats
