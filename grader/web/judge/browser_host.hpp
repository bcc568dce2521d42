// The browser's host: the worker compiles with clang, and plays in a WebAssembly instance.
#pragma once

#include "core/report/host.hpp"

namespace nqlab {

class BrowserHost : public Host {
public:
    explicit BrowserHost(std::string givenHeader) : header(std::move(givenHeader)) {}

    [[nodiscard]] const std::string& givenHeader() const override { return header; }
    [[nodiscard]] std::unique_ptr<Build> build(
        const Submission& submission, const std::vector<std::string>& calls) const override;
    [[nodiscard]] Attempt attempt(const Submission& submission,
                                  const std::vector<std::string>& calls) const override;

    mutable std::string errors;  // the compiler's, from the latest build

private:
    std::string header;
};

}  // namespace nqlab
