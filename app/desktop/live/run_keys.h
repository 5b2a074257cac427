#pragma once

namespace robugs {

class CircuitEditor;
class LiveCircuit;

/// Makes the keys that run, step and reset a playfield work in the live circuit of one of its robugs too.
void serveRunKeys(CircuitEditor& editor, LiveCircuit& live);

}  // namespace robugs
