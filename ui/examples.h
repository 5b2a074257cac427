#pragma once

#include <QStringList>

#include "core/files/files.h"

// The examples that are built into the program. A path is relative to examples/.

namespace robugs {

inline constexpr auto kOpeningExample = "playfields/origin-of-hunters.pf";

/// Those in a folder such as "robugs", in order of their names.
QStringList examplePaths(const QString& folder);
std::string exampleBytes(const QString& path);
Content loadExample(const QString& path);
inline Playfield loadExamplePlayfield(const QString& path) {
    return std::get<Playfield>(loadExample(path));
}
/// The same as parseSample gives it, which is quick for the largest.
Content loadExampleSample(const QString& path);
/// For showing only: in the user's language if it is word for word a text of the examples, and else as it is.
QString exampleText(const QString& text);

}  // namespace robugs
