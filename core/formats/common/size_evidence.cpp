#include "core/formats/common/size_evidence.h"

#include <cmath>

namespace boxwright::formats {
namespace {

/// People draw a little over the edge.
bool fits(const Box& box, Size size) {
    constexpr double slack = 1.02;
    return std::max(box.left, box.right) <= size.width * slack + 1 &&
           std::max(box.top, box.bottom) <= size.height * slack + 1;
}

} // namespace

void SizeEvidence::add(const Box& box) {
    ++boxes_;
    fitsDeclared_ = fitsDeclared_ && fits(box, declared_);
    fitsActual_ = fitsActual_ && fits(box, actual_);
}

SizeEvidence::Reading SizeEvidence::reading() const {
    const Box declared = Box::covering(declared_);
    const Box actual = Box::covering(actual_);
    if (fits(declared, actual_) && fits(actual, declared_)) {
        return Reading::AsGiven;
    }
    // Boxes that were drawn on the larger size would seldom all keep within the smaller one.
    constexpr double convincingOdds = 50;
    const double oddsForActual = std::pow(declared.area() / actual.area(), boxes_);
    if (fitsActual_ && (!fitsDeclared_ || oddsForActual > convincingOdds)) {
        return Reading::AsGiven;
    }
    // An image of another shape may have been cropped, padded or turned.
    const bool keepsShape = std::abs(declared.width() * actual.height() / declared.height() -
                                     actual.width()) <= 1 + actual.width() / actual.height();
    return fitsDeclared_ && keepsShape && (!fitsActual_ || oddsForActual < 1 / convincingOdds)
               ? Reading::Scaled
               : Reading::Undecided;
}

} // namespace boxwright::formats
