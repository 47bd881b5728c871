#include "core/formats/common/box_form.h"

#include "core/formats/common/layout.h"
#include "core/formats/common/pixel_evidence.h"
#include "core/formats/common/text.h"

#include <array>
#include <cmath>
#include <ranges>

namespace boxwright::formats {
namespace {

using enum BoxForm;

constexpr std::array allForms{Corners, CornerAndSize, CentreAndSize};

/// One or two boxes may stick out by chance.
constexpr qint64 minMisfits = 3;

std::array<double, 4> numbersOf(BoxForm form, const Box& box) {
    if (form == Corners) {
        return {box.left, box.top, box.right, box.bottom};
    }
    return form == CornerAndSize ? std::array{box.left, box.top, box.width(), box.height()}
                                 : std::array{box.centreX(), box.centreY(), box.width(), box.height()};
}

/// Shares may exceed 1, because boxes may overhang the image. The far corner is not asked, as it would double
/// where two corners were read as a corner and a size.
bool mayBeShares(const Box& box) {
    constexpr double maxShare = 1.5;
    return std::ranges::all_of(numbersOf(CornerAndSize, box),
                               [](double value) { return std::abs(value) <= maxShare; });
}

bool hasFraction(const Box& box) {
    return std::ranges::any_of(numbersOf(Corners, box),
                               [](double value) { return value != std::trunc(value); });
}

/// How the boxes lie in their images under one reading.
struct Fit {
    qint64 misfits = 0;
    /// Those that pass the left or right edge, and the top or bottom edge.
    qint64 outAcross = 0;
    qint64 outDown = 0;
    /// Those that reach into the last quarter of the image's width or height.
    qint64 nearFarEdge = 0;

    /// An unknown size rules nothing out.
    void add(const Box& box, Size size) {
        const auto sticksOut = [&](double from, double to, int side) {
            // VOC counts pixels from 1, and rounding adds up to a pixel too.
            const double overhang = std::min(1.0, side / 50.0);
            return !size.isEmpty() && (from < -overhang || to > side + overhang);
        };
        const bool across = sticksOut(box.left, box.right, size.width);
        const bool down = sticksOut(box.top, box.bottom, size.height);
        outAcross += across ? 1 : 0;
        outDown += down ? 1 : 0;
        misfits += across || down || box.isEmpty() ? 1 : 0;
        constexpr double farPart = 0.75;
        nearFarEdge += box.right > size.width * farPart || box.bottom > size.height * farPart ? 1 : 0;
    }
};

/// The fit of every reading, on a sample of the images.
class Evidence {
public:
    Evidence(std::span<LabelRecord> records, BoxForm form, DatasetBuilder& builder) {
        // Each image costs a look at its file before the import shows any progress.
        constexpr std::ptrdiff_t mostImages = 1000;
        auto boxed = records | std::views::filter([](const auto& record) { return !record.rows.empty(); });
        for (const LabelRecord& record :
             boxed | std::views::stride(std::ranges::distance(boxed) / mostImages + 1)) {
            // Labels for a resized or turned image say nothing about the form, so either size will do.
            const Size own = builder.imageSize(record);
            const Size size{std::max(own.width, record.declaredSize.width),
                            std::max(own.height, record.declaredSize.height)};
            for (const LabelRow& row : record.rows) {
                if (!row.outline) {
                    add(numbersOf(form, row.object.box), row.normalised, size);
                }
            }
        }
    }

    [[nodiscard]] qint64 boxes() const { return boxes_; }
    const Fit& operator[](BoxForm form) const { return fits_.at(std::to_underlying(form)); }
    // Real labels have a few faults, but the wrong form breaks many of them.
    [[nodiscard]] bool few(qint64 count) const { return count * 20 <= boxes_; }
    [[nodiscard]] bool many(qint64 count) const { return count * 4 >= boxes_; }
    [[nodiscard]] bool fits(BoxForm form) const { return few((*this)[form].misfits); }

    /// The forms that fit, and that break at most a tenth as many boxes as `form` does.
    [[nodiscard]] std::vector<BoxForm> betterThan(BoxForm form) const {
        std::vector<BoxForm> better;
        std::ranges::copy_if(allForms, std::back_inserter(better), [&](BoxForm other) {
            return fits(other) && (*this)[other].misfits * 10 < (*this)[form].misfits;
        });
        return better;
    }

    /// A form that casts doubt on `form`, even if it does not fit well enough to take its place.
    [[nodiscard]] std::optional<BoxForm> rivalOf(BoxForm form) const {
        const auto misfitsOf = [&](BoxForm each) { return (*this)[each].misfits; };
        const BoxForm best = std::ranges::min(allForms, {}, misfitsOf);
        const bool isFarBetter =
            !betterThan(form).empty() || (many(misfitsOf(form)) && misfitsOf(best) * 3 < misfitsOf(form));
        return misfitsOf(form) >= minMisfits && isFarBetter ? std::optional(best) : std::nullopt;
    }

private:
    void add(const std::array<double, 4>& numbers, bool normalised, Size size) {
        // A size of zero fits no reading.
        if (numbers[2] == 0 || numbers[3] == 0) {
            return;
        }
        ++boxes_;
        constexpr Size anySize{1000, 1000};
        const Size frame = normalised && size.isEmpty() ? anySize : size;
        for (const BoxForm form : allForms) {
            const Box read = boxIn(form, numbers);
            // A box that was drawn backwards has a negative size. Falling corners, though, are what sizes
            // look like.
            const Box box =
                form == Corners ? read : Box::spanning(read.left, read.top, read.right, read.bottom);
            fits_.at(std::to_underlying(form)).add(normalised ? rescaled(box, {1, 1}, frame) : box, frame);
        }
    }

    qint64 boxes_ = 0;
    std::array<Fit, allForms.size()> fits_;
};

// Each of the three functions below returns the forms that remain possible.

std::vector<BoxForm> formsIfDefined(BoxForm form, const Evidence& evidence) {
    // Labels of hidden parts may well pass one edge of the image. A wrong form passes both kinds of edge.
    const Fit& fit = evidence[form];
    constexpr qint64 beyondChance = 20;
    const bool isWrong = fit.misfits >= minMisfits &&
                         (evidence.many(fit.misfits) || fit.misfits >= beyondChance) &&
                         std::min(fit.outAcross, fit.outDown) * 10 >= fit.misfits;
    const std::vector<BoxForm> better = evidence.betterThan(form);
    return isWrong && !better.empty() ? better : std::vector{form};
}

std::vector<BoxForm> formsIfUsual(BoxForm form, const Evidence& evidence, bool inShares) {
    std::vector<BoxForm> better = evidence.betterThan(form);
    if (!better.empty() && evidence[form].misfits >= minMisfits) {
        return better;
    }
    if (!better.empty() && !evidence.fits(form)) {
        better.insert(better.begin(), form);
        return better;
    }
    if (const auto rival = evidence.rivalOf(form)) {
        return {form, *rival};
    }
    // YOLO has made centres as usual as corners, where the numbers are shares.
    const bool mayBeCentres = inShares && evidence[CentreAndSize].misfits <= evidence[form].misfits;
    return mayBeCentres ? std::vector{form, CentreAndSize} : std::vector{form};
}

std::vector<BoxForm> formsIfUnknown(const Evidence& evidence, bool inShares) {
    const Fit& corners = evidence[Corners];
    const Fit& sizes = evidence[CornerAndSize];
    if (evidence.many(corners.misfits) && (evidence.fits(CornerAndSize) || evidence.fits(CentreAndSize))) {
        return formsIfUsual(CornerAndSize, evidence, inShares);
    }
    // Sizes would have to exceed their box's position every time. A handful may by chance, and so do those of
    // large objects, which then come close to the far edges without passing them.
    constexpr qint64 beyondChance = 5;
    const bool isHandful = evidence.boxes() < beyondChance;
    if (evidence.fits(Corners) && evidence.many(sizes.misfits)) {
        const bool mayBeCentres = evidence.fits(CentreAndSize) && (inShares || !isHandful);
        return mayBeCentres ? std::vector{Corners, CentreAndSize} : std::vector{Corners};
    }
    const bool mayBeLargeObjects = evidence.fits(CornerAndSize) && evidence.many(sizes.nearFarEdge);
    return corners.misfits == 0 && !isHandful && !mayBeLargeObjects ? std::vector{Corners}
                                                                    : std::vector{Corners, CornerAndSize};
}

/// What one file's own boxes say.
struct Judgement {
    BoxFile* file = nullptr;
    Evidence evidence;
    /// One, unless the file is undecided.
    std::vector<BoxForm> forms;
};

void reread(std::span<LabelRecord> records, BoxForm from, BoxForm to) {
    for (LabelRow& row : records | std::views::transform(&LabelRecord::rows) | std::views::join) {
        if (to != from && !row.outline) {
            row.object.box = boxIn(to, numbersOf(from, row.object.box));
            row.object.sourceArea.reset();
        }
    }
}

Judgement judge(BoxFile& file, bool inShares, DatasetBuilder& builder) {
    Judgement judgement{&file, Evidence(file.records, file.form, builder)};
    if (file.certainty == Certainty::Defined) {
        judgement.forms = formsIfDefined(file.form, judgement.evidence);
    } else if (file.certainty == Certainty::Usual) {
        judgement.forms = formsIfUsual(file.form, judgement.evidence, inShares);
    } else {
        judgement.forms = formsIfUnknown(judgement.evidence, inShares);
    }
    if (file.certainty != Certainty::Defined && !inShares && judgement.forms == std::vector{CornerAndSize} &&
        judgement.evidence.fits(CentreAndSize)) {
        std::vector<LabelRecord> asCorners = file.records;
        reread(asCorners, file.form, CornerAndSize);
        if (objectsLieAtCentres(asCorners, builder.options())) {
            judgement.forms = {CentreAndSize};
        }
    }
    return judgement;
}

/// Whether `other` rules out what else `own` might be, and `own` has nothing against its form.
bool follows(const Judgement& own, const Judgement& other) {
    if (other.forms.size() > 1 || other.file->form != own.file->form ||
        other.file->certainty != own.file->certainty) {
        return false;
    }
    const BoxForm form = other.forms.front();
    return std::ranges::all_of(own.forms, [&](BoxForm rival) {
        const bool isPossible = std::ranges::contains(own.forms, form) ||
                                own.evidence[form].misfits <= own.evidence[rival].misfits;
        const bool isRuledOut = other.evidence[rival].misfits >= other.evidence[form].misfits + minMisfits;
        return rival == form || (isPossible && isRuledOut);
    });
}

QString wordsFor(BoxForm form) {
    if (form == Corners) {
        return Formats::tr("two corners");
    }
    return form == CornerAndSize ? Formats::tr("a corner and a size") : Formats::tr("a centre and a size");
}

void apply(const Judgement& judgement, const std::vector<BoxForm>& forms, const QString& advice,
           DatasetBuilder& builder) {
    BoxFile& file = *judgement.file;
    const auto report = [&](const QString& message) {
        builder.report({file.records.front().file, 0, (message + ' ' + advice).trimmed()});
    };
    if (forms.size() > 1) {
        report(Formats::tr("The file was left out, because its numbers may be %1 or %2.")
                   .arg(wordsFor(forms[0]), wordsFor(forms[1])));
        file.records.clear();
        return;
    }
    const BoxForm found = forms.front();
    if (found != file.form || file.certainty == Certainty::Unknown) {
        report(Formats::tr("The numbers of the boxes fit the images best as %1, and were read so.")
                   .arg(wordsFor(found)));
    } else if (const auto rival = judgement.evidence.rivalOf(found)) {
        report(Formats::tr(
                   "The numbers of the boxes were read as %1, as the format defines them. They would fit "
                   "the images better as %2; check them.")
                   .arg(wordsFor(found), wordsFor(*rival)));
    }
    reread(file.records, file.form, found);
}

} // namespace

Box boxIn(BoxForm form, std::span<const double> numbers) {
    if (form == Corners) {
        return {numbers[0], numbers[1], numbers[2], numbers[3]};
    }
    return (form == CornerAndSize ? Box::fromCorner : Box::fromCentre)(numbers[0], numbers[1], numbers[2],
                                                                       numbers[3]);
}

bool settleUnits(std::span<LabelRecord> records, DatasetBuilder& builder) {
    qint64 small = 0;
    qint64 large = 0;
    bool anyFraction = false;
    for (const LabelRow& row : records | std::views::transform(&LabelRecord::rows) | std::views::join) {
        if (!row.normalised && row.object.box != Box()) {
            const bool isSmall = mayBeShares(row.object.box);
            ++(isSmall ? small : large);
            anyFraction = anyFraction || (isSmall && hasFraction(row.object.box));
        }
    }
    const bool inShares = anyFraction && small > large;
    for (LabelRecord& record : records) {
        std::erase_if(record.rows, [&](const LabelRow& row) {
            const Box& box = row.object.box;
            const bool isSpeck = mayBeShares(box) && !box.isEmpty() && box.width() < 1 && box.height() < 1;
            const bool isOdd = !row.normalised && (inShares ? !mayBeShares(box) : isSpeck);
            if (isOdd) {
                builder.reportLost(record, row.line,
                                   Formats::tr("A box of %1 was left out, because the file mixes pixels with "
                                               "shares of the image.")
                                       .arg(nameOf(record.image.path())));
            }
            return isOdd;
        });
        for (LabelRow& row : record.rows) {
            if (inShares) {
                row.normalised = true;
                row.object.sourceArea.reset();
            }
        }
    }
    return inShares;
}

void settleBoxes(std::span<BoxFile> files, const QString& advice, DatasetBuilder& builder) {
    std::vector<Judgement> judgements;
    for (BoxFile& file : files) {
        const bool inShares = settleUnits(file.records, builder);
        if (file.certainty != Certainty::Named) {
            if (Judgement judgement = judge(file, inShares, builder); judgement.evidence.boxes() > 0) {
                judgements.push_back(std::move(judgement));
            }
        }
    }
    const auto fullest =
        std::ranges::max_element(judgements, {}, [](const Judgement& each) { return each.evidence.boxes(); });
    for (const Judgement& judgement : judgements) {
        apply(judgement, follows(judgement, *fullest) ? fullest->forms : judgement.forms, advice, builder);
    }
}

} // namespace boxwright::formats
