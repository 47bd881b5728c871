#pragma once

#include <cstddef>

namespace boxwright {

/// Sorts as people count. QCollator would make the order depend on the locale.
/// Takes a QStringView, which this library cannot name, and gives a QString.
template <class View>
auto naturalKey(View path) {
    constexpr std::ptrdiff_t numberWidth = 20;
    decltype(path.toString()) key;
    for (std::ptrdiff_t at = 0; at < path.size();) {
        std::ptrdiff_t end = at;
        while (end < path.size() && path[end].isDigit()) {
            ++end;
        }
        if (end > at) {
            key += path.mid(at, end - at).toString().rightJustified(numberWidth, '0');
            at = end;
        } else {
            key += path[at] == '/' ? decltype(path[at])(u'\1') : path[at].toCaseFolded();
            ++at;
        }
    }
    return key;
}

} // namespace boxwright
