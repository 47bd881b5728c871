#include "core/imaging/tiff_layout.h"

#include <tiffio.h>

#include <memory>

namespace boxwright {

TiffLayout readTiffLayout(const QByteArray& path, int mostPages) {
    const std::shared_ptr<TIFFOpenOptions> options(TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    const auto silence = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), silence, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), silence, nullptr);
    // Neither map the file nor load the offsets of its strips.
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff(
        TIFFOpenExt(path.constData(), "rmD", options.get()), TIFFClose);
    if (!tiff) {
        return {};
    }
    std::uint16_t bits = 0;
    std::uint16_t samples = 0;
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_BITSPERSAMPLE, &bits);
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_SAMPLESPERPIXEL, &samples);
    TiffLayout layout{bits, samples, 1};
    while (layout.pages < mostPages && TIFFReadDirectory(tiff.get()) != 0) {
        std::uint32_t kind = 0;
        TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_SUBFILETYPE, &kind);
        layout.pages += (kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0 ? 1 : 0;
    }
    return layout;
}

} // namespace boxwright
