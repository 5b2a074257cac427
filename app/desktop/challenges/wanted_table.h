#pragma once

#include <QTableWidget>

#include "core/world/challenge.h"

namespace robugs {

/// The table that a circuit must match. The outputs that it got wrong stand out.
class WantedTable : public QTableWidget {
    Q_OBJECT

public:
    WantedTable();

    /// `given` is empty, or has each row as the circuit gave it.
    void showRows(const BenchTable& table, const std::vector<std::string>& given = {});
};

}  // namespace robugs
