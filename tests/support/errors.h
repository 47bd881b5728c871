#pragma once

#include "core/base/error.h"

#include <QString>

#include <optional>

namespace boxwright::test {

/// The Error that a call throws; none if it returns.
template <class Call>
std::optional<Error> errorOf(const Call& call) {
    try {
        call();
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

template <class Call>
std::optional<ErrorCode> codeThrownBy(const Call& call) {
    return errorOf(call).transform(&Error::code);
}

/// The text of the Failure that a call throws; empty if it returns.
template <class Call>
QString failureOf(const Call& call) {
    try {
        call();
    } catch (const Failure& failure) {
        return QString::fromUtf8(failure.what());
    }
    return {};
}

} // namespace boxwright::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& wholeText = QString(text);                                                            \
        QVERIFY2(wholeText.contains(part), qPrintable("the text is: " + wholeText));                         \
    } while (false)
