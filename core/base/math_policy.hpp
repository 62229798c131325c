#pragma once

#include <boost/math/policies/policy.hpp>

namespace povcast {

/// Boost.Math's defaults would bring iostreams and software long doubles into the WebAssembly.
using MathPolicy = boost::math::policies::policy<
    boost::math::policies::promote_double<false>,
    boost::math::policies::domain_error<boost::math::policies::ignore_error>,
    boost::math::policies::overflow_error<boost::math::policies::ignore_error>>;

}  // namespace povcast
