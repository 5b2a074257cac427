#pragma once

#include <QTableWidget>

#include "core/world/challenge.h"

namespace robugs {

/// The table that a circuit must match. An output that it got wrong shows both values.
class WantedTable : public QTableWidget {
    Q_OBJECT

public:
    WantedTable();

    /// `given` is empty, or has each row as the circuit gave it.
    void showRows(const BenchTable& table, const std::vector<std::string>& given = {});
};

}  // namespace robugs
