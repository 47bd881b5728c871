#pragma once

#include <QObject>
#include <QTest>

#include <cmath>
#include <functional>
#include <memory>

namespace boxwright::test {

/// Makes a test class runnable as `PROGRAM FILE_STEM [Qt Test's arguments]`.
bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make);

} // namespace boxwright::test

/// Goes once in each *_test.cpp, after the class and before the file's `.moc` include.
#define BOXWRIGHT_TEST_SUITE(Class)                                                                          \
    [[maybe_unused]] static const bool registered =                                                          \
        boxwright::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); });

/// Fails unless the two numbers differ by `tolerance` at most.
#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    do {                                                                                                     \
        const double actualValue = (actual);                                                                 \
        const double expectedValue = (expected);                                                             \
        QVERIFY2(                                                                                            \
            std::abs(actualValue - expectedValue) <= (tolerance),                                            \
            qPrintable(QString::asprintf("%s is %.12g, not %.12g", #actual, actualValue, expectedValue)));   \
    } while (false)
