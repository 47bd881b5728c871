// Prints the median milliseconds from an image's file to its final boxes, one image at a time.
// Usage: boxwright-latency MODEL IMAGE...

#include "core/jobs/prediction.h"
#include "core/jobs/process_setup.h"

#include <QElapsedTimer>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace boxwright;
    setUpProcess();
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3) {
        std::fputs("Usage: boxwright-latency MODEL IMAGE...\n", stderr);
        return 2;
    }
    const JobResult<double> median = runJob([&] {
        const std::unique_ptr<Predictor> model = openModel(toPath(arguments[1]), selectDevice("cpu"));
        std::vector<double> times;
        for (const QString& image : arguments.mid(2)) {
            const ImageFile file{image};
            QElapsedTimer timer;
            timer.start();
            const Prediction prediction =
                predict(*model, prepareImages({&file, 1}, model->spec()), model->spec().nms).front();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            if (!prediction) {
                throw Failure(describe(prediction.error()));
            }
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    });
    if (!median.value) {
        std::fprintf(stderr, "%s\n", qPrintable(median.error));
        return 1;
    }
    std::puts(qPrintable(QString::number(*median.value)));
    return 0;
}
