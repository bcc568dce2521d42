// The site's prelude: it is precompiled, and put before the student's code. It has more headers
// than nqlab's own, because a header that is not precompiled takes seconds to parse in a browser.
#include <array>
#include <cassert>
#include <chrono>
#include <climits>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iomanip>
#include <map>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <thread>
#include <unordered_map>
#include <unordered_set>

#include "prelude.hpp"
#include "warm_up.hpp"
