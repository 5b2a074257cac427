#pragma once

// A promised name for this header.
#include "core/rules/events.h"
