#include "core/jobs/report/report_job.h"

#include "core/jobs/files.h"
#include "core/jobs/project_levels.h"
#include "core/jobs/report/figures.h"
#include "core/jobs/review/box_refs.h"
#include "core/jobs/review/score_tables.h"
#include "core/jobs/text/review_wording.h"

#include <QDir>

namespace boxwright {
namespace {

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(const Evaluation& evaluation, const LevelRule& levels, std::stop_token stop)
        : evaluation_(evaluation),
          assessment_(evaluation.assessment),
          breakdown_(assessment_.breakdown()),
          levels_(levels),
          stop_(std::move(stop)) {}

    QByteArray write(const QString& projectName, Split split) {
        const QString title = projectName + " · " + titleOf(evaluation_.run);
        page_.element("html", {}, [&] {
            page_.element("head", {}, [&] { writeHead(title); });
            page_.element("body", {}, [&] {
                page_.text("h1", title);
                writeSummary(split);
                page_.element("main", {}, [&] { writeSections(); });
            });
        });
        return page_.document();
    }

private:
    void writeHead(const QString& title) {
        page_.voidElement("meta", {{"charset", "utf-8"}});
        page_.voidElement("meta", {{"name", "viewport"}, {"content", "width=device-width"}});
        page_.text("title", title);
        QFile style(":/report.css");
        page_.text("style", style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString());
    }

    void writeSummary(Split split) {
        const Thresholds& thresholds = assessment_.thresholds();
        QStringList sentences{
            tr("Scored on %1, split %2: %3.")
                .arg(QDate::currentDate().toString(Qt::ISODate), splitName(split),
                     imagesAndBoxes(evaluation_.set.imageCount(), evaluation_.set.boxCount())),
            thresholds.confidence.byClass.empty()
                ? tr("Counts are at confidence %1 and IoU %2.")
                      .arg(decimals(thresholds.confidence.overall, 2), decimals(thresholds.iou, 2))
                : tr("Counts are at each class's own confidence, and IoU %1.")
                      .arg(decimals(thresholds.iou, 2))};
        sentences << describeCaveats(evaluation_);
        page_.text("p", sentences.join(' '));
    }

    void section(const QString& title, const std::function<void()>& content, bool wide = false) {
        page_.element("section", {{"class", wide ? "wide" : "half"}}, [&] {
            page_.text("h2", title);
            content();
        });
    }

    void writeSections() {
        section(tr("Scores"), [&] { writeScores(); });
        section(tr("Counts"), [&] { writeCounts(); });
        section(tr("Classes"), [&] { writeClasses(); }, true);
        section(tr("Error types"), [&] {
            writeBars(page_, {tr("Type"), {}, tr("dAP50"), tr("Count")}, errorTypeBars(assessment_));
        });
        section(tr("Recall by size"), [&] {
            writeBars(page_, {tr("Size"), {}, tr("Recall"), tr("Missed")}, sizeBars(breakdown_));
        });
        section(tr("By confidence"),
                [&] { writeLineChart(page_, tr("Confidence"), linesOverConfidence(breakdown_.curve)); });
        section(tr("Precision against recall"),
                [&] { writeLineChart(page_, tr("Recall"), precisionOverRecall(breakdown_.curve)); });
        section(tr("Confusion matrix"), [&] { writeConfusionMatrix(page_, evaluation_); }, true);
        section(tr("Costliest errors"), [&] { writeExamples(); }, true);
    }

    void writeScores() {
        QList<QStringList> rows{{tr("Figure"), tr("Value")}};
        for (const auto& [name, value] : namedScores(assessment_)) {
            rows.append({name, scoreText(value)});
        }
        page_.table(rows);
    }

    void writeCounts() {
        const MatchCounts& totals = breakdown_.totals;
        page_.table({{tr("Boxes"), tr("Value")},
                     {tr("Hits"), QString::number(totals.truePositives)},
                     {tr("False alarms"), QString::number(totals.falsePositives)},
                     {tr("Misses"), QString::number(totals.falseNegatives)},
                     {tr("Precision"), scoreText(totals.precision())},
                     {tr("Recall"), scoreText(totals.recall())},
                     {tr("F1"), scoreText(totals.f1())}});
        QList<QStringList> rows{{tr("Images"), tr("Count")}};
        for (const ImageOutcome outcome : allImageOutcomes) {
            rows.append({explain(outcome).title, QString::number(breakdown_.imagesThatAre(outcome))});
        }
        page_.table(rows);
    }

    void writeClasses() {
        QList<QStringList> rows{classTableHeadings()};
        for (int index = 0; index < evaluation_.set.classCount(); ++index) {
            rows.append(classTableRow(evaluation_, index));
        }
        page_.table(rows);
    }

    void writeExamples() {
        page_.text("p", tr("Solid boxes are labels, dashed ones predictions."));
        // A few of each type, since the misses of one rare class would fill the page.
        constexpr std::size_t ofEachType = 5;
        std::vector<Finding> worst;
        for (const ErrorType type : allErrorTypes) {
            std::vector<Finding> errors;
            std::ranges::copy_if(
                breakdown_.findings, std::back_inserter(errors),
                [=](const Finding& finding) { return finding.isError() && finding.error == type; });
            keepHeaviest(errors, ofEachType, &Finding::cost);
            worst.insert(worst.end(), errors.begin(), errors.end());
        }
        keepHeaviest(worst, worst.size(), &Finding::cost);
        page_.element("div", {{"class", "examples"}}, [&] {
            for (const Finding& error : worst) {
                throwIfStopped(stop_);
                page_.element("figure", {}, [&] { writeExample(error); });
            }
        });
    }

    void writeExample(const Finding& error) {
        const LabelledSet& set = evaluation_.set;
        writeCrop(page_, evaluation_, error, levels_);
        page_.element("figcaption", {}, [&] {
            page_.text("b", explain(*error.error).title);
            page_.text("span", describe(error, assessment_.images()[error.image], set.classes));
            page_.text("small", QFileInfo(set.images[error.image].path).fileName());
        });
    }

    const Evaluation& evaluation_;
    const Assessment& assessment_;
    const Breakdown& breakdown_;
    LevelRule levels_;
    std::stop_token stop_;
    Markup page_;
};

} // namespace

std::vector<Problem> writeReport(const ReportOptions& options, const std::stop_token& stop,
                                 const OnProgress& onProgress) {
    if (!QStringList{"html", "htm"}.contains(QFileInfo(options.file).suffix(), Qt::CaseInsensitive)) {
        throw Failure(Report::tr("%1 was not written: a report's name must end in .html.")
                          .arg(QDir::toNativeSeparators(options.file)));
    }
    const Evaluation evaluation = evaluate(options, stop, onProgress);
    const Project project = Project::openToRead(options.project);
    const QString name = QDir(project.folder()).dirName();
    saveFile(options.file, Report(evaluation, levelsOf(project).rule(), stop).write(name, options.split));
    return evaluation.problems;
}

} // namespace boxwright
