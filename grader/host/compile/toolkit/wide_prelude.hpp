// In place of prelude.hpp, for code that includes a large standard header which that one lacks.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif

#include "prelude.hpp"
