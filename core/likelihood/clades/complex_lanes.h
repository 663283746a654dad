#pragma once

#include "core/base/lanes.h"

namespace cladewise {

/// Two vectors side by side. Each Taylor term waits for the one before; with two independent
/// vectors the processor has other work meanwhile.
template <class Lanes>
struct LanePair {
    Lanes low;
    Lanes high;

    double operator[](std::size_t lane) const {
        return lane < laneCount<Lanes> ? low[lane] : high[lane - laneCount<Lanes>];
    }
    LanePair& operator+=(const LanePair& other) { return *this = *this + other; }
    friend LanePair operator+(const LanePair& a, const LanePair& b) {
        return {a.low + b.low, a.high + b.high};
    }
    friend LanePair operator-(const LanePair& a, const LanePair& b) {
        return {a.low - b.low, a.high - b.high};
    }
    friend LanePair operator*(const LanePair& a, const LanePair& b) {
        return {a.low * b.low, a.high * b.high};
    }
    friend LanePair operator/(const LanePair& a, const LanePair& b) {
        return {a.low / b.low, a.high / b.high};
    }
    friend LanePair operator+(const LanePair& a, double b) { return {a.low + b, a.high + b}; }
    friend LanePair operator*(double a, const LanePair& b) { return {a * b.low, a * b.high}; }
};

template <class Lanes>
LanePair<Lanes> magnitude(const LanePair<Lanes>& pair) {
    return {magnitude(pair.low), magnitude(pair.high)};
}

template <class Lanes>
double largestLane(const LanePair<Lanes>& pair) {
    return largestLane(pair.low > pair.high ? pair.low : pair.high);
}

/// A complex number in each lane, with just the arithmetic that the integrator needs.
/// Its free functions also take plain lanes, so that one integrator serves real and complex points.
template <class Lanes>
struct ComplexLanes {
    Lanes real;
    Lanes imag;

    ComplexLanes& operator+=(const ComplexLanes& other) {
        real += other.real;
        imag += other.imag;
        return *this;
    }
    friend ComplexLanes operator+(ComplexLanes a, const ComplexLanes& b) { return a += b; }
    friend ComplexLanes operator+(const ComplexLanes& a, double b) { return {a.real + b, a.imag}; }
    friend ComplexLanes operator*(double a, const ComplexLanes& b) {
        return {a * b.real, a * b.imag};
    }
    friend ComplexLanes operator*(const ComplexLanes& a, const ComplexLanes& b) {
        return {a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real};
    }
};

template <class Lanes>
void addProduct(Lanes& sum, const Lanes& a, const Lanes& b) {
    sum += a * b;
}

/// Four fused multiply-adds, where `sum += a * b` would take six operations.
template <class Lanes>
void addProduct(ComplexLanes<Lanes>& sum, const ComplexLanes<Lanes>& a,
                const ComplexLanes<Lanes>& b) {
    sum.real = sum.real + a.real * b.real - a.imag * b.imag;
    sum.imag = sum.imag + a.real * b.imag + a.imag * b.real;
}

/// Within a factor of sqrt(2), which is enough to choose steps.
template <class Lanes>
Lanes magnitude(const ComplexLanes<Lanes>& number) {
    return magnitude(number.real) + magnitude(number.imag);
}

} // namespace cladewise
