#include "food/draws.hpp"

#include <boost/random/chi_squared_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/xoshiro.hpp>
#include <cmath>

namespace povcast::food {

struct Draws::Engine {
  boost::random::xoshiro256pp bits;
};

Draws::Draws(uint32_t seed, uint32_t stream)
    : engine_(new Engine{boost::random::xoshiro256pp(uint64_t{seed} << 32U | stream)}) {}

Draws::~Draws() = default;

void Draws::fill_normal(std::span<float> values) {
  boost::random::normal_distribution<float> normal;
  // A local copy of the state stays in registers.
  boost::random::xoshiro256pp bits = engine_->bits;
  for (float& value : values) value = normal(bits);
  engine_->bits = bits;
}

void Draws::fill_volatility(double freedom, std::span<float> values) {
  boost::random::chi_squared_distribution<double> chi_squared(freedom);
  for (float& value : values) {
    value = static_cast<float>(std::sqrt((freedom - 2) / chi_squared(engine_->bits)));
  }
}

int Draws::pick(int count) {
  return boost::random::uniform_int_distribution<int>(0, count - 1)(engine_->bits);
}

}  // namespace povcast::food
