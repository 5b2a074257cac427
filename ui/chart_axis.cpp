#include "ui/chart_axis.h"

#include <QCoreApplication>
#include <algorithm>
#include <cmath>

#include "ui/text.h"

namespace robugs {
namespace {

QString roundedTo(double number, int decimals) {
    const double scale = std::pow(10, decimals);
    return groupingLocale().toString(std::round(number * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
}

}  // namespace

double niceStep(double span, int mostSteps, double leastStep) {
    const double rough = std::max(span / std::max(mostSteps, 1), leastStep);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double digit : {1.0, 2.0, 5.0})
        if (digit * power >= rough * (1 - 1e-9)) return digit * power;
    return 10 * power;
}

std::vector<double> niceTicks(double low, double high, int mostSteps, double leastStep) {
    const double step = niceStep(high - low, mostSteps, leastStep);
    const double first = std::ceil(low / step - 1e-9);
    std::vector<double> ticks;
    for (int i = 0; i <= mostSteps + 1 && first + i <= high / step + 1e-9; ++i) ticks.push_back((first + i) * step);
    return ticks;
}

QString shortNumber(double number) {
    const auto isRoundIn = [number](double unit) {
        return std::abs(number) >= unit && std::fmod(number, unit / 100) == 0;
    };
    if (isRoundIn(1e6)) return QCoreApplication::translate("Chart", "%1M").arg(roundedTo(number / 1e6, 2));
    if (isRoundIn(1e3)) return QCoreApplication::translate("Chart", "%1k").arg(roundedTo(number / 1e3, 2));
    return roundedTo(number, 4);
}

QString fullNumber(double number) {
    const double size = std::abs(number);
    return roundedTo(number, size >= 100 ? 0 : size >= 10 ? 1 : size >= 1 ? 2 : 3);
}

}  // namespace robugs
