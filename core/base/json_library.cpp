// Boost.JSON is compiled here, once, so that no prebuilt Boost library is needed.
#include <boost/json/src.hpp>
