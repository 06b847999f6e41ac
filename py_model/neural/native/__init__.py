"""What the page does not need of the neural model.

files.py     fetches a model and keeps its conversion in a cache
convert.py   from the published weights to ONNX, through graph.py
runner.py    runs it with ONNX Runtime, as onnxruntime-web does in the page
"""
