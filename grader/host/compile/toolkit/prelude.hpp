// Put before the student's code on the first try, precompiled when there is a cache for it.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "adapter.hpp"
