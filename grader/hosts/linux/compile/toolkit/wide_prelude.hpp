// A prelude with the whole standard library, for code that includes a large header which
// prelude.hpp lacks.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

#include "prelude.hpp"
