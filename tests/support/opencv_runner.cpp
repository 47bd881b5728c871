#include "tests/support/opencv_runner.h"

#include <opencv2/dnn.hpp>

namespace boxwright::test {

std::vector<float> runInOpenCv(std::string_view bytes, const Batch& batch) {
    // OpenCV has no constant matrix, but the pixels are only read.
    const cv::Mat image(batch.imageSize.height, batch.imageSize.width, CV_8UC3,
                        const_cast<std::uint8_t*>(batch.pixels.data()));
    try {
        cv::dnn::Net network = cv::dnn::readNetFromONNX(bytes.data(), bytes.size());
        network.setPreferableBackend(cv::dnn::DNN_BACKEND_OPENCV);
        network.setInput(cv::dnn::blobFromImage(image, 1.0 / 255));
        const cv::Mat output = network.forward();
        return {output.ptr<float>(), output.ptr<float>() + output.total()};
    } catch (const cv::Exception& exception) {
        if (exception.code == cv::Error::StsNoMem) {
            throw std::bad_alloc();
        }
        throw;
    }
}

} // namespace boxwright::test
