#pragma once

#include <memory>

#include "core/files/files.h"

class QString;
class QWidget;

namespace robugs {

class Document;

/// A new, untitled document of the kind that suits the content.
std::shared_ptr<Document> makeDocument(Content content);
/// The same for content of any size: a circuit is laid out and routed by runInBackground. May throw Cancelled.
std::shared_ptr<Document> makeDocumentInBackground(QWidget* window, const QString& label, Content content);
/// As it is shown. Document::catchUp waits for edits that are still on their way.
Content contentOf(const Document& document);

}  // namespace robugs
