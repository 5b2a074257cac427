#pragma once

#include <QFutureWatcher>
#include <QWidget>
#include <memory>

#include "core/analysis/sentences.h"

class QLabel;
class QListWidget;

namespace robugs {

class Board;
class BoardSession;
class BoardView;

/// A sentence for each effector, which follows edits. Choosing one selects its part.
/// Its object names are "circuit.sentences" and "circuit.account".
class WordsPanel : public QWidget {
    Q_OBJECT

public:
    WordsPanel(BoardSession& session, BoardView& view);

    /// Stands above the sentences until the circuit changes.
    void showAccount(const QString& account);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void narrate();
    void present(std::vector<Sentence> sentences);
    void fitList();
    void selectPartOf(int row);

    BoardSession& session_;
    BoardView& view_;
    QLabel* account_;
    QListWidget* list_;
    std::vector<Sentence> sentences_;
    QFutureWatcher<std::vector<Sentence>> longNarration_;
};

}  // namespace robugs
