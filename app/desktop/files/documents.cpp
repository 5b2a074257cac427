#include "app/desktop/files/documents.h"

#include <QThread>

#include "circuits/circuit_document.h"
#include "playfields/playfield_document.h"
#include "ui/background_job.h"

namespace robugs {

std::shared_ptr<Document> makeDocument(Content content) {
    if (auto* circuit = std::get_if<Circuit>(&content)) return std::make_shared<CircuitDocument>(std::move(*circuit));
    return std::make_shared<PlayfieldDocument>(std::get<Playfield>(std::move(content)));
}

std::shared_ptr<Document> makeDocumentInBackground(QWidget* window, const QString& label, Content content) {
    auto* circuit = std::get_if<Circuit>(&content);
    if (circuit == nullptr) return makeDocument(std::move(content));
    return computeInBackground(window, label, [circuit, home = QThread::currentThread()](const Progress& progress) {
        auto made = std::make_shared<CircuitDocument>(std::move(*circuit), pollOf(progress));
        made->moveToThread(home);
        return made;
    });
}

Content contentOf(const Document& document) {
    return document.isRobug() ? Content(*document.sharedCircuit()) : Content(*document.sharedPlayfield());
}

}  // namespace robugs
