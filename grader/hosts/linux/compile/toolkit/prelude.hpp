// The prelude: the standard headers that most solutions use. It is precompiled, and put before the
// student's code on the first try. The define leaves out the special functions of <cmath>, which
// are slow to parse. Code that needs them is compiled again with no prelude.
#define _GLIBCXX_BITS_SPECFUN_H 1

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "adapter.hpp"
#include "memory_checks.hpp"

// g++ saves a precompiled header before it instantiates the templates that <string> has used, and
// so would do that again in every compile. Evaluating a constant makes it do so now.
#if __cpp_lib_constexpr_string >= 201907L && !defined(__clang__)
template <class... NqlabLetters>
constexpr bool nqlabUseStrings() {
    const auto use = []<class Letter>(Letter) {
        const Letter letters[40] = {1};
        using Text = std::basic_string<Letter>;
        Text counted(letters, 39), filled(39, Letter(1)), ranged(letters, letters + 39),
            plain(letters);
        const Text copied(counted), moved(static_cast<Text&&>(ranged));
        filled[0] = counted.data()[0];
        return copied.length() == filled.size() && !moved.empty() && *plain.c_str() == 1;
    };
    return (use(NqlabLetters()) && ...);
}
static_assert(nqlabUseStrings<char, wchar_t, char8_t, char16_t, char32_t>());
#endif
