// The site has a sha256() of its own, in hosts/browser/judge. Plain CTest needs none.
#include "engine/base/sha256.hpp"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

#include <array>

namespace nqlab {

std::string sha256(std::string_view bytes) {
    sha256_ctx context{};
    sha256_init(&context);
    sha256_update(&context, bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data()));
    std::array<uint8_t, SHA256_DIGEST_SIZE> digest{};
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&context, digest.data());
#else
    sha256_digest(&context, digest.size(), digest.data());
#endif
    std::string hex(2 * digest.size(), '0');
    base16_encode_update(hex.data(), digest.size(), digest.data());
    return hex;
}

}  // namespace nqlab
