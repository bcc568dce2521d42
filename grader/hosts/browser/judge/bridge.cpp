#include "hosts/browser/judge/bridge.hpp"

#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/sha256.hpp"

namespace {

std::string mailbox;

}  // namespace

extern "C" {

bool nqlabSend(const char* text, std::size_t size);  // in imports.js

// The worker writes its message here.
char* nqlabMailbox(std::size_t size) {
    mailbox.resize(size);
    return mailbox.data();
}

}  // extern "C"

std::string nqlab::takeMessage() {
    return std::exchange(mailbox, {});
}

std::string nqlab::askWorker(const Json& request) {
    const std::string text = request.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (!nqlabSend(text.data(), text.size())) throw GraderError(takeMessage());
    return takeMessage();
}

// Only valid UTF-8 survives as JSON. The judge hashes nothing but decoded source.
std::string nqlab::sha256(std::string_view bytes) {
    return askWorker({{"op", "sha256"}, {"text", bytes}});
}
