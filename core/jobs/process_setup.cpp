#include "core/jobs/process_setup.h"

#include "core/base/cores.h"
#include "core/engine/device.h"
#include "core/imaging/decoder.h"
#include "core/jobs/text/language.h"

#include <QCoreApplication>
#include <QLoggingCategory>

#include <clocale>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace boxwright {
namespace {

/// If a standard stream is closed, the next file that is opened takes its number, and gets what is printed.
/// With a read-only file in its place, printing fails as it should.
void reserveClosedStreams() {
#ifndef _WIN32
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
#endif
}

} // namespace

void setUpProcess() {
    reserveClosedStreams();
    QCoreApplication::setOrganizationName("Boxwright");
    QCoreApplication::setApplicationName("Boxwright");
    QCoreApplication::setApplicationVersion(BOXWRIGHT_VERSION);
    keepFreedMemory();
    useOneImagingThread();
    // By default, OpenMP's waiting threads spin for 200 ms and keep yielding. Beside another busy program,
    // each yield costs a whole time slice, which slows training tenfold and more.
    for (const auto& [name, value] : {std::pair("KMP_BLOCKTIME", "200us"), std::pair("KMP_USE_YIELD", "0")}) {
        if (!qEnvironmentVariableIsSet(name)) {
            qputenv(name, value);
        }
    }
    // LibTorch does not know about quotas. This starts OpenMP, so it must follow the settings above.
    if (cpuQuota()) {
        useAllCores();
    }
}

void setUpApplication() {
    // Qt has just taken the user's locale, under which other libraries may read "0.5" as 0.
    std::setlocale(LC_NUMERIC, "C");

    // Qt would log what the decoder reports anyway.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.imageformats*=false");

    installTranslations();
}

} // namespace boxwright
