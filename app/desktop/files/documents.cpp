#include "app/desktop/files/documents.h"

#include "circuits/circuit_document.h"
#include "playfields/playfield_document.h"

namespace robugs {

std::shared_ptr<Document> makeDocument(Content content) {
    if (auto* circuit = std::get_if<Circuit>(&content)) return std::make_shared<CircuitDocument>(std::move(*circuit));
    return std::make_shared<PlayfieldDocument>(std::get<Playfield>(std::move(content)));
}

Content contentOf(Document& document) {
    if (const auto* robug = qobject_cast<CircuitDocument*>(&document)) return robug->circuit();
    auto& world = dynamic_cast<PlayfieldDocument&>(document);
    world.settle();
    return world.playfield();
}

}  // namespace robugs
