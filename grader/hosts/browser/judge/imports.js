// An Emscripten library: what bridge.cpp imports.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  nqlabSend: function (text, size) {
    return Module["onMessage"](text, size);
  },
});
