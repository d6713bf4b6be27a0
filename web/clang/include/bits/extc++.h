#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
