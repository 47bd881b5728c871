// Finds objects with a model that was exported with --nms. Usage: detect MODEL.onnx IMAGE
#include <onnxruntime_cxx_api.h>
#include <opencv2/dnn.hpp>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 3) {
        throw std::invalid_argument("Usage: detect MODEL.onnx IMAGE");
    }
    const Ort::Env environment;
    Ort::Session session(environment, argv[1], Ort::SessionOptions());
    std::vector<std::int64_t> shape = session.GetInputTypeInfo(0).GetTensorTypeAndShapeInfo().GetShape();
    shape[0] = 1;
    const cv::Size input(static_cast<int>(shape[3]), static_cast<int>(shape[2]));

    // Fit the image into the input, undistorted and centred on grey.
    const cv::Mat image = cv::imread(argv[2], cv::IMREAD_COLOR_RGB);
    const double scale = std::min(1.0 * input.width / image.cols, 1.0 * input.height / image.rows);
    cv::Mat small;
    cv::resize(image, small, {}, scale, scale, cv::INTER_AREA);
    const cv::Point corner((input.width - small.cols) / 2, (input.height - small.rows) / 2);
    const cv::Mat padded(input, CV_8UC3, cv::Scalar::all(114));
    small.copyTo(padded(cv::Rect(corner, small.size())));

    cv::Mat batch = cv::dnn::blobFromImage(padded, 1.0 / 255);
    const Ort::Value images =
        Ort::Value::CreateTensor(Ort::MemoryInfo::CreateCpu(OrtArenaAllocator, OrtMemTypeDefault),
                                 batch.ptr<float>(), batch.total(), shape.data(), shape.size());
    const char* inputName = "images";
    const char* outputName = "output0";
    const auto outputs = session.Run({}, &inputName, &images, 1, &outputName, 1);

    const auto* row = outputs[0].GetTensorData<float>();
    for (const float* end = row + outputs[0].GetTensorTypeAndShapeInfo().GetElementCount();
         row < end && row[4] > 0; row += 6) {
        std::cout << row[5] << ' ' << row[4] << ' ' << (row[0] - corner.x) / scale << ' '
                  << (row[1] - corner.y) / scale << ' ' << (row[2] - corner.x) / scale << ' '
                  << (row[3] - corner.y) / scale << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
