#include "engine/base/fill_in.hpp"

#include "engine/base/errors.hpp"

namespace nqlab {

std::string fillIn(std::string_view page, const std::map<std::string, std::string>& values) {
    std::string result;
    for (std::size_t open = page.find("{{"); open != std::string_view::npos;
         open = page.find("{{")) {
        const std::size_t close = page.find("}}", open);
        const std::string name(page.substr(open + 2, close - open - 2));
        if (close == std::string_view::npos || !values.contains(name)) {
            throw GraderError("a template has the unknown field " + name.substr(0, 40));
        }
        result.append(page.substr(0, open)).append(values.at(name));
        page.remove_prefix(close + 2);
    }
    return result.append(page);
}

}  // namespace nqlab
