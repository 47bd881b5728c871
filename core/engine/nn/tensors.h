#pragma once

#include "core/base/batch.h"
#include "core/base/error.h"
#include "core/engine/device.h"

#include <ATen/ATen.h>
#include <torch/nn/module.h>

#include <map>
#include <string>

namespace boxwright {

using at::Tensor;
using NamedTensors = std::map<std::string, Tensor>;

at::Device torchDevice(const Device& device);
at::ScalarType computeType(const Device& device);

/// Copies to a GPU through pinned memory on a stream of its own, so that the host does not wait.
Tensor upload(const Tensor& host, at::Device device);

/// Host values as a tensor on the device of `like`. Real numbers also take its type.
Tensor uploadLike(const std::vector<std::int64_t>& values, at::IntArrayRef shape, const Tensor& like);
Tensor uploadLike(const std::vector<double>& values, at::IntArrayRef shape, const Tensor& like);

/// A tensor's values on the host, row by row. It waits for the device.
template <class Number>
std::vector<Number> numbersOf(const Tensor& tensor) {
    const Tensor host = tensor.to(at::kCPU, c10::CppTypeToScalarType<Number>::value).contiguous();
    return {host.const_data_ptr<Number>(), host.const_data_ptr<Number>() + host.numel()};
}

/// The rows of a matrix at indices of any shape. Unlike indexing, its gradient on a CPU is reproducible.
Tensor rowsOf(const Tensor& matrix, const Tensor& indices);

/// [N, 3, H, W] from 0 to 1, channels last, in the device's precision.
Tensor inputTensor(const Batch& batch, const Device& device);

/// Parameters and buffers by name. They share memory with the module.
NamedTensors weightsOf(const torch::nn::Module& module);

/// Adds every tensor of `from` to `to`, with `prefix` before its name.
void insertPrefixed(NamedTensors& to, const std::string& prefix, const NamedTensors& from);

/// Calls `work`, and turns the several ways to run out of memory into Error(OutOfMemory).
template <class Work>
auto reportingOutOfMemory(const Work& work) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        throw Error(ErrorCode::OutOfMemory);
    } catch (const c10::OutOfMemoryError&) {
        throw Error(ErrorCode::OutOfMemory);
    } catch (const c10::Error& error) {
        // The CPU allocator has no exception type of its own.
        if (error.msg().contains("DefaultCPUAllocator")) {
            throw Error(ErrorCode::OutOfMemory);
        }
        throw;
    }
}

} // namespace boxwright
