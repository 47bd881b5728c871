#include "core/formats/common/yaml_limits.h"

#include "core/formats/common/text.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>

namespace boxwright::formats {
namespace {

struct LimitPassed {
    int line = 0;
    QString message;
};

/// Adds up the size that the document would have without aliases.
class Gauge : public YAML::EventHandler {
public:
    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(mark, anchor, 1); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // An anchor that is still open holds its own alias, and so has no end.
        add(mark, YAML::NullAnchor, sizes_.contains(anchor) ? sizes_[anchor] : yamlLimit + 1);
    }
    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  const std::string& value) override {
        add(mark, anchor, std::ssize(value) + 1);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(mark, anchor);
    }
    void OnMapEnd() override { close(); }

private:
    void add(const YAML::Mark& mark, YAML::anchor_t anchor, qint64 size) {
        sizes_[anchor] = size;
        total_ += size;
        if (total_ > yamlLimit) {
            throw LimitPassed{
                mark.line + 1,
                Formats::tr("The file's aliases expand beyond the limit of %1 MB.").arg(yamlLimit >> 20)};
        }
    }

    void open(const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (std::ssize(open_) == nestingLimit) {
            throw LimitPassed{mark.line + 1, nestingText()};
        }
        open_.emplace_back(anchor, total_);
        add(mark, YAML::NullAnchor, 1);
    }

    void close() {
        const auto [anchor, totalBefore] = open_.back();
        sizes_[anchor] = total_ - totalBefore;
        open_.pop_back();
    }

    qint64 total_ = 0;
    std::map<YAML::anchor_t, qint64> sizes_;
    std::vector<std::pair<YAML::anchor_t, qint64>> open_;
};

} // namespace

std::optional<Problem> checkYamlLimits(const QString& file, const std::string& text) {
    std::istringstream stream(text);
    Gauge gauge;
    try {
        YAML::Parser(stream).HandleNextDocument(gauge);
    } catch (const LimitPassed& passed) {
        return Problem{file, passed.line, passed.message};
    }
    return std::nullopt;
}

} // namespace boxwright::formats
