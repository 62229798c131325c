#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "api/door.hpp"

namespace {

povcast::Message reply;

std::string call(const std::string& request, const emscripten::val& cells) {
  reply = {};
  reply = povcast::call(povcast::module_operations(), request,
                        emscripten::convertJSArrayToNumberVector<double>(cells));
  return std::move(reply.json);
}

/// A view of the last reply's cells, which the next call invalidates.
emscripten::val reply_cells() {
  return emscripten::val(emscripten::typed_memory_view(reply.cells.size(), reply.cells.data()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(povcast) {
  emscripten::function("call", &call);
  emscripten::function("replyCells", &reply_cells);
}
