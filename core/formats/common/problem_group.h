#pragma once

#include "core/formats/dataset.h"

#include <functional>

namespace boxwright::formats {

/// Problems of one kind, of which there may be thousands.
class ProblemGroup {
public:
    void add(Problem problem) {
        if (++count_ <= mostListed) {
            first_.push_back(std::move(problem));
        }
    }

    /// Appends a few as they are, and many as one: the summary of their count, then the first's message.
    void appendTo(std::vector<Problem>& problems, const std::function<QString(int count)>& summary) const {
        if (count_ <= mostListed) {
            problems.insert(problems.end(), first_.begin(), first_.end());
        } else {
            const Problem& first = first_.front();
            problems.push_back({first.file, first.line, summary(count_) + ' ' + first.message});
        }
    }

private:
    static constexpr int mostListed = 5;

    std::vector<Problem> first_;
    int count_ = 0;
};

} // namespace boxwright::formats
