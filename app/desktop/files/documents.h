#pragma once

#include <memory>

#include "core/files/files.h"

namespace robugs {

class Document;

/// A new, untitled document of the kind that suits the content.
std::shared_ptr<Document> makeDocument(Content content);
/// With every edit made so far.
Content contentOf(Document& document);

}  // namespace robugs
